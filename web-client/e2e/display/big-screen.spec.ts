import { anaPlaying, boardOf, button, pupilNames } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('the big screen shows a player’s own browser no more than a spectator sees', async ({
  guests,
}) => {
  const host = await guests.host();
  await host.send('join', { name: 'Ana' });
  const screen = await guests.device({ as: host });
  await screen.goto(`r/${host.code}/screen`);
  await expect(screen.getByRole('img', { name: 'QR code' })).toBeVisible();
  await button(screen, 'Hide the room code').click();
  await screen.reload();
  await expect(screen.locator('.screen-seats')).toHaveText('Ana');
  await expect(screen.locator('body')).not.toContainText(host.code);

  await host.send('start');
  await host.play('crane');
  await expect(boardOf(screen, 'Ana').locator('.played')).toHaveText('');
  await host.play(ANSWER);
  await expect(screen.getByRole('heading', { name: 'Ana wins!' })).toBeVisible();
  expect(await screen.content()).not.toMatch(/crane|: float/i);
  await expect(screen.locator('main')).not.toContainText(ANSWER);
  await screen.getByLabel('Show today’s word').check();
  await expect(boardOf(screen, 'Ana').locator('.played')).toHaveText(['crane', ANSWER]);

  await screen.reload();
  await expect(screen.locator('.reveal')).toContainText(ANSWER);
});

test('the spoiler button says what it will show, and hides it again', async ({ guests }) => {
  const host = await guests.host({ rivalsSee: 'moves' });
  const ana = await guests.rival(host.code, 'Ana');
  await host.send('start');
  await ana.play('crane');
  const watcher = await guests.device();
  await watcher.goto(`r/${host.code}`);
  const rows = boardOf(watcher, 'Ana').locator('.played');
  await button(watcher, 'Show the guesses (spoiler)').click();
  await expect(rows).toHaveText('crane');
  await button(watcher, 'Hide the guesses').click();
  await expect(rows).toHaveText('');
});

test('the big screen does not count itself as a watcher', async ({ guests }) => {
  const { host } = await anaPlaying(guests);
  const screen = await guests.device();
  await screen.goto(`r/${host.code}/screen`);
  await expect(screen.locator('.leaderboard li')).toHaveCount(1);
  await expect(screen.locator('.screen-side')).not.toContainText('watching');
  await (await guests.device()).goto(`r/${host.code}`);
  await expect(screen.locator('.screen-side')).toContainText('1 watching');
});

test('the big screen features whoever comes close, calls it, and names the winner last', async ({
  guests,
}) => {
  const host = await guests.host({ word: 'random' });
  const players = [];
  for (const name of pupilNames(6)) players.push(await guests.rival(host.code, name));
  await host.send('start');
  const screen = await guests.device({ reducedMotion: 'no-preference' });
  await screen.goto(`r/${host.code}/screen`);
  await expect(screen.locator('.compact')).toContainText('Pupil 6');

  await players[5].play('flock');
  await expect(screen.locator('.call-line')).toHaveText('Pupil 6 takes the lead');
  await expect(screen.locator('.featured')).toContainText('Pupil 6');

  for (const player of players.slice(0, 3)) await player.play(ANSWER);
  await host.send('end');
  await expect(screen.locator('.reveal')).toContainText(ANSWER);
  const delays = await Promise.all(
    ['.podium .place-3', '.podium .place-2', '.podium .place-1', '.outcome h1'].map((part) =>
      screen
        .locator(part)
        .evaluate((one) => Number.parseFloat(getComputedStyle(one).animationDelay)),
    ),
  );
  expect(delays).toEqual([0.3, 1.4, 2.5, 2.8]);
});
