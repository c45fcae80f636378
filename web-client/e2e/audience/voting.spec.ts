import { PNG } from 'pngjs';
import {
  button,
  copyWith,
  enterName,
  guess,
  inDialog,
  inSettings,
  roomCodeOf,
  typeWord,
} from '../support/actions';
import { expect, type Guests, SMALL_PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

async function audiencePlaying(guests: Guests, settings: object) {
  const host = await guests.host({ pace: 'race', voteSeconds: 120, ...settings });
  const ana = await guests.rival(host.code, 'Ana');
  await host.send('addAudience');
  await host.send('start');
  return { host, ana };
}

test('viewers vote by typing a word or tapping a leading one, and the host sees the count', async ({
  guests,
}) => {
  const { host } = await audiencePlaying(guests, {});
  const [typist, tapper] = [await guests.device(), await guests.device(SMALL_PHONE)];
  for (const viewer of [typist, tapper]) await viewer.goto(`r/${host.code}`);

  await typeWord(typist, 'qqqqq');
  await expect(typist.locator('.toast')).toContainText('not in the dictionary');
  for (const _ of 'qqqqq') await typist.keyboard.press('Backspace');
  await expect(tapper.locator('.keyboard')).toBeInViewport({ ratio: 1 });
  await host.send('vote', { move: 'hello' });
  await typeWord(typist, 'crane');
  await button(tapper, 'CRANE 1').tap();

  await expect(tapper.locator('.ballot li')).toHaveText(['CRANE 2', 'HELLO 1']);
  await tapper.reload();
  await expect(tapper.locator('.ballot')).toContainText('Your vote: CRANE');
  await expect(tapper.getByRole('timer', { name: 'Time left to vote' })).toBeVisible();

  const streamer = await guests.device({ as: host });
  await streamer.goto(`r/${host.code}`);
  await expect(streamer.locator('.ballot')).toContainText('3 votes');
});

test('the leading word is played, and a viewer who takes a seat waits for the next round', async ({
  guests,
}) => {
  const { host } = await audiencePlaying(guests, { voteSeconds: 2 });
  const viewer = await guests.device(SMALL_PHONE);
  await viewer.goto(`r/${host.code}`);

  await guess(viewer, 'crane');
  await expect(viewer.locator('.ballot li')).toHaveCount(0);

  await button(viewer, 'Watch or take a seat').click();
  await enterName(viewer, 'Ben');
  await expect(viewer.locator('.round-bar')).toContainText('On trust');
  await expect(viewer.locator('.played')).toHaveText('');
  await expect(viewer.locator('.keyboard')).toHaveCount(0);
});

test('a viewer votes for a panel in Survival, which the overlay shows', async ({ guests }) => {
  const { host, ana } = await audiencePlaying(guests, {
    game: 'bridge',
    pace: 'survival',
    turnSeconds: 120,
  });
  const [viewer, overlay] = [await guests.device(SMALL_PHONE), await guests.device()];
  await overlay.goto(`r/${host.code}/overlay?show=votes`);
  await viewer.goto(`r/${host.code}`);
  await expect(overlay.locator('.ballot')).toBeVisible();
  await ana.play('W');

  await viewer.locator('[aria-keyshortcuts=D]').tap();

  for (const page of [viewer, overlay])
    await expect(page.locator('.ballot li')).toHaveText(/Down 1$/);
});

test('viewers are told when the audience has no more moves', async ({ guests }) => {
  const { host } = await audiencePlaying(guests, { voteSeconds: 2 });
  const viewer = await guests.device(SMALL_PHONE);
  await viewer.goto(`r/${host.code}`);

  await typeWord(viewer, ANSWER);

  await expect(viewer.locator('.join')).toContainText('The audience has no more moves');
});

test('the host seats the audience with one tap, and everybody is told of the trust', async ({
  guests,
}) => {
  const host = await guests.host();
  const [page, other] = [await guests.device({ as: host }), await guests.device()];
  for (const one of [page, other]) await one.goto(`r/${host.code}`);
  const overlay = await guests.device();
  await overlay.goto(`r/${host.code}/overlay?show=votes`);

  await inDialog(page, 'Players and standings', () =>
    button(page, 'Let the audience play').click(),
  );
  await expect(other.locator('.seats li')).toHaveText('AudiencePlays by vote');
  await expect(other.locator('.lobby')).toContainText('runs on trust');
  await expect(other.locator('.join h2')).toHaveText(['You play by vote', 'Or take a seat']);
  await expect(overlay.locator('.ballot')).toContainText('Voting opens with the next round');
  await button(page, 'Take the audience’s seat away').click();
  await expect(other.locator('.lobby')).not.toContainText('runs on trust');
});

test('a watcher follows one board, with its words left, and can always react', async ({
  guests,
}) => {
  const host = await guests.host({ audienceSees: 'moves', word: 'random' });
  const players = [];
  for (const name of 'ABCDEFGHIJKL') players.push(await guests.rival(host.code, name));
  await host.send('start');
  const watcher = await guests.device(SMALL_PHONE);
  await watcher.goto(`r/${host.code}`);
  await expect(watcher.getByRole('img', { name: /\d watching/ })).toBeInViewport({ ratio: 1 });

  await button(watcher, 'Follow L').tap();
  await players[11].play('crane');

  const followed = watcher.getByRole('region', { name: 'Following L' });
  await expect(followed.locator('.played')).toHaveText('crane');
  await expect(followed.locator('.played')).toBeInViewport({ ratio: 0.99 });
  await expect(followed).toContainText('1 word left');
  await expect(button(watcher, '🔥')).toBeInViewport({ ratio: 1 });
});

test('the overlay is transparent, and shows the code only when its address asks', async ({
  guests,
}) => {
  const host = await guests.host();
  const ana = await guests.rival(host.code, 'Ana');
  const page = await guests.device({ as: host, colorScheme: 'dark' });
  await page.goto(`r/${host.code}`);
  await button(page, 'More ways to invite').click();
  await button(page, 'Stream overlay').click();
  const { pathname, search } = new URL(await copyWith(page, 'Copy the overlay’s link'));
  await host.send('start');
  await ana.play('crane', ANSWER);

  await page.goto(pathname + search);
  await expect(page.getByRole('listitem', { name: 'Ana' }).locator('.played')).toHaveText(['', '']);
  await expect(page.locator('body')).not.toContainText(host.code);
  const { data } = PNG.sync.read(await page.screenshot({ omitBackground: true }));
  expect(data.at(-1), 'the opacity of the last pixel').toBe(0);

  await page.goto(`${pathname}?show=standings&code=1`);
  await expect(page.locator('.leaderboard li')).toContainText('Ana');
  await expect(page.locator('main')).toContainText(host.code);

  // OBS 30 has Chromium 103, which lacks :has().
  await page.addInitScript(() => {
    CSS.supports = (style: string) => !style.includes(':has');
  });
  await page.reload();
  await expect(page.locator('main')).toContainText('needs OBS 31');
});

test('a room for a stream keeps its code and today’s word out of sight', async ({ guests }) => {
  const page = await guests.device();
  await page.goto('');
  await button(page, 'Set up a stream').click();
  await page.getByRole('radio', { name: 'Streamer against chat' }).click();
  await expect(button(page, 'Stream overlay')).toBeVisible();
  await inSettings(page, () => expect(page.getByRole('radio', { name: 'Random' })).toBeChecked());
  const code = roomCodeOf(page);
  await expect(page.locator('body')).not.toContainText(code, { useInnerText: true });
  await expect(page.locator('.qr')).toBeHidden();
  await expect(page).toHaveTitle('Tilerace');

  await page.getByText('Show the room code').click();
  await expect(page.locator('body')).toContainText(code, { useInnerText: true });

  await page.goto(`r/${code}/screen`);
  await expect(button(page, 'Show the room code')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(code);
});

test('the public list says what a room is and how far its round has come', async ({ guests }) => {
  const title = `Final ${Date.now()}`;
  const host = await guests.host({ listed: true, title, rounds: 3 });
  const [ana] = [await guests.rival(host.code, 'Ana'), await guests.rival(host.code, 'Ben')];
  await host.send('start');
  await ana.play('crane', ANSWER);
  await (await guests.device()).goto(`r/${host.code}`);
  await host.until(({ watching }) => watching === 1);

  const page = await guests.device();
  await page.goto('');
  await expect(page.getByRole('link', { name: title })).toHaveText(
    /2 of 30 seats.*Round 1 of 3 · guess 2 · 1 of 2 done.*1 watching/,
  );
});
