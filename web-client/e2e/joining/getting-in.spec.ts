import {
  anaPlaying,
  boardOf,
  button,
  chooseMode,
  copyWith,
  enterName,
  guess,
  heading,
  inSettings,
  playToday,
  takeSeat,
  typeWord,
} from '../support/actions';
import { PLAIN_HOST } from '../support/chromium';
import { expect, PHONE, test } from '../support/fixtures';
import { scanQrCode } from '../support/qr';
import { ANSWER } from '../support/server';

test('playing alone is one tap, on at most 110 KB from this server alone', async ({
  guests,
  server,
}) => {
  const page = await guests.device(PHONE);
  const elsewhere: string[] = [];
  page.on(
    'request',
    (request) =>
      /^http/.test(request.url()) &&
      !request.url().startsWith(server) &&
      elsewhere.push(request.url()),
  );
  await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
  const script = page.waitForResponse(/\.js$/);
  await page.goto('');
  await playToday(page);
  for (const letter of 'CRANE') await button(page, letter).tap();
  await button(page, 'Enter').tap();
  await expect(button(page, 'A, elsewhere')).toBeVisible();

  const sizes = await page.evaluate(() =>
    [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
      .filter(({ name, entryType }) => entryType === 'navigation' || /\.(js|css)$/.test(name))
      .map((entry) => (entry as PerformanceResourceTiming).encodedBodySize),
  );
  expect(
    sizes.filter((size) => size > 0),
    'the page, its script, its styles and one catalogue',
  ).toHaveLength(4);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(110_000);
  expect((await script).headers()['cache-control']).toContain('max-age=31536000');
  expect(elsewhere).toEqual([]);

  await typeWord(page, ANSWER);
  await expect(page.getByRole('heading', { name: 'You did it!' })).toBeVisible();
  await button(page, 'Play another word').tap();
  await typeWord(page, ANSWER);
  await button(page, 'Play again').tap();
  await expect(page.locator('.round-bar')).toContainText('Round 2');
});

test('a host on localhost gets a link and a QR code that a phone can open, and starts the game', async ({
  guests,
  server,
}) => {
  const ana = await guests.device();
  await ana.goto('');
  await button(ana, 'Play with friends').first().click();
  const link = await copyWith(ana, 'Copy link');
  expect(link).toMatch(new RegExp(`^http://${PLAIN_HOST}:${new URL(server).port}/r/[A-Z0-9]{6}$`));
  expect(await scanQrCode(ana.getByRole('img', { name: 'QR code' }))).toBe(link);
  await enterName(ana, 'Ana');

  const ben = await takeSeat(await guests.device(PHONE), link, 'Ben');
  await expect(ben.getByText('Waiting for Ana to start')).toBeVisible();
  await chooseMode(ana, 'Glass Bridge', 'Survival');
  await expect(heading(ben)).toHaveText('Glass Bridge');
  await inSettings(ana, async () => {
    await ana.getByText('More settings').click();
    await ana.getByLabel('Public room').check();
  });
  await button(ana, 'Start the game').click();
  await expect(ben.locator('.countdown')).toContainText('Get ready');

  const code = link.slice(-6);
  await ben.getByRole('link', { name: 'Tilerace home' }).tap();
  await expect(ben.getByRole('region', { name: 'Your recent rooms' })).toContainText(code);
  await expect(
    ben.getByRole('region', { name: 'Public rooms' }).locator(`[href$="${code}"]`),
  ).toContainText('Ana · 2 of 30');

  const other = await guests.host();
  await ben.getByLabel('Room code').fill(`the code is ${other.code}!`);
  await button(ben, 'Join').tap();
  await expect(ben.getByLabel('Your name')).toHaveValue('Ben');
});

test('a wrong code and a token that the server has forgotten both lead somewhere', async ({
  guests,
}) => {
  const page = await guests.device();
  for (const code of ['ZZZZZZ', 'oops']) {
    await page.goto(`r/${code}`);
    await expect(heading(page)).toHaveText(`There is no room ${code.toUpperCase()}`);
  }
  await page.evaluate(() =>
    localStorage.setItem('tilerace.guest', '{"id":"old","token":"old.token"}'),
  );
  await takeSeat(page, `r/${(await guests.host()).code}`, 'Ana');
  await expect(page.locator('.seats')).toHaveText('Ana(you)');
});

test('a late arrival watches, takes a seat with a name and Enter, and races at once', async ({
  guests,
}) => {
  const { ana, host } = await anaPlaying(guests);
  await guess(ana, 'crane');
  const late = await guests.device();
  await late.goto(`r/${host.code}`);
  await expect(boardOf(late, 'Ana').locator('.played')).toHaveCount(1);
  await expect(late.getByText('1 watching')).toBeVisible();
  await late.keyboard.type('Ben\n');
  await guess(late, 'hello');
  await expect(boardOf(ana, 'Ben').locator('.played')).toHaveCount(1);
});
