import type { Page } from '@playwright/test';
import { button, chooseMode, copyWith, enterName, pupilNames } from '../support/actions';
import { expect, PHONE, SMALL_PHONE, test } from '../support/fixtures';

const SCREEN = PHONE.viewport.height;

function heightOf(page: Page): Promise<number> {
  return page.evaluate(() => document.documentElement.scrollHeight);
}

async function expectInSight(page: Page, ...selectors: string[]): Promise<void> {
  for (const selector of selectors)
    await expect(page.locator(selector).first(), selector).toBeInViewport({ ratio: 0.99 });
}

for (const locale of ['en', 'ko']) {
  test(`home and a full lobby fit a phone: ${locale}`, async ({ guests }) => {
    const host = await guests.host();
    const page = await guests.device({ ...PHONE, locale, as: host });
    // Other tests' public rooms are no part of a newcomer's page.
    await page.route('**/api/rooms', (route) => route.fulfill({ json: { rooms: [] } }));
    await page.goto('');
    await expectInSight(page, '.today-card', '.friends-card > .primary', '.code-form');
    expect(await heightOf(page)).toBeLessThan(1.55 * SCREEN);

    await Promise.all(pupilNames(20).map((name) => guests.rival(host.code, name)));
    await page.goto(`r/${host.code}`);
    await expectInSight(page, '.explanation', '.join', '.seats li', '.room-code', '.next-step');
    expect(await heightOf(page)).toBe(SCREEN);

    await host.send('join', { name: 'Ana' });
    // A browser's bars leave 664 px of the larger phone.
    for (const viewport of [{ ...PHONE.viewport, height: 664 }, SMALL_PHONE.viewport]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => heightOf(page)).toBe(viewport.height);
    }
  });
}

test('from the home page to a game with a friend is four taps and two names', async ({
  guests,
}) => {
  const [ana, ben] = [await guests.device(PHONE), await guests.device(PHONE)];
  await ana.goto('');
  await button(ana, 'Play with friends').tap();
  await expect(ana.locator('.chosen-mode')).toContainText('Today’s word, if new to all');
  await enterName(ana, 'Ana');
  const link = await copyWith(ana, 'Copy link');
  await ben.goto(link);
  await enterName(ben, 'Ben');
  await expect(ben.locator('.explanation')).toContainText('Guess the word');
  await expect(ana.locator('.seats li')).toHaveCount(2);
  await button(ana, 'Start the game').tap();
  await expect(ben.locator('.keyboard')).toBeVisible();
  await expect(ben.locator('.first-time'), 'the lobby has explained it').toHaveCount(0);

  await ana.goto('');
  await button(ana, 'Play with friends').tap();
  await expect(ana.locator('.seats li'), 'her name is known now').toHaveText(/Ana/);
  await chooseMode(ana, 'Glass Bridge', 'Survival');
  await expect(ana.locator('.explanation')).toContainText('Dare to go first');
});

test('a mode is explained the first time, and the key that dismisses it is played', async ({
  guests,
}) => {
  const host = await guests.host({ word: 'random' });
  const self = await guests.rival(host.code, 'Ana');
  await host.send('start');
  const ana = await guests.device({ ...PHONE, as: self });
  await ana.goto(`r/${host.code}`);
  await expect(ana.locator('.first-time')).toContainText('You have six tries');
  const card = await ana.locator('.first-time').boundingBox();
  expect(card?.y, 'it leaves the upper rows free').toBeGreaterThan(SCREEN / 2);
  await ana.keyboard.type('c');
  await expect(ana.locator('.first-time')).toHaveCount(0);
  await expect(ana.locator('.own-board .draft')).toHaveText('c');

  await ana.reload();
  await expect(ana.locator('.keyboard')).toBeVisible();
  await expect(ana.locator('.first-time')).toHaveCount(0);
});
