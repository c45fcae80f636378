import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures';
import { scanQrCode } from '../support/qr';
import type { ScriptedGuest } from '../support/scriptedGuest';
import { ANSWER } from '../support/server';

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const PAGE_MILLIS = 6000;
/** Both games and both languages. A page's language changes what shares a line with a name. */
const ROUNDS = [
  { game: 'wordle', pace: 'race', audienceSees: 'moves', word: 'random' },
  { game: 'bridge', pace: 'race' },
];

/** Fourteen characters, of the widest in each script. */
function nameOf(seat: number): string {
  const [tens, ones] = [...String(seat).padStart(2, '0')].map(Number);
  return seat % 2
    ? `남궁제갈선우황보사공독고${'가나다라마바사아자차'[tens]}${'가나다라마바사아자차'[ones]}`
    : `WWWWWWMMMMMM${'ABCDEFGHKM'[tens]}${'ABCDEFGHKM'[ones]}`;
}

/** The names that are drawn now, and what is wrong with any of them or with a badge. */
function measure(page: Page, names: string[]) {
  return page.evaluate((names) => {
    const inside = (part: DOMRect, whole: DOMRect) =>
      part.left >= whole.left - 1 &&
      part.right <= whole.right + 1 &&
      part.top >= whole.top - 6 &&
      part.bottom <= whole.bottom + 6;
    const boxes = (selector: string) =>
      [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    const faults: string[] = [];
    const drawn = [...document.querySelectorAll('main bdi')].filter(
      (name) => names.includes(name.textContent) && name.checkVisibility(),
    );
    for (const name of drawn) {
      const text = document.createRange();
      text.selectNodeContents(name);
      const frames = [
        name,
        name.closest('li, h1'),
        name.closest('ul, ol, .round-bar'),
        document.querySelector('.screen'),
      ];
      const where = `${name.textContent} in ${name.closest('.paged, .stage, .podium')?.className}`;
      if (Number.parseFloat(getComputedStyle(name).fontSize) < 18) faults.push(`small: ${where}`);
      if (
        !frames.every(
          (frame) => frame && inside(text.getBoundingClientRect(), frame.getBoundingClientRect()),
        )
      )
        faults.push(`cut: ${where}`);
    }
    const tiles = boxes('.tile, .step-map i');
    for (const badge of boxes('.medal, .position, .ready-mark, .words-left')) {
      const covers = (tile: DOMRect) =>
        badge.left < tile.right &&
        tile.left < badge.right &&
        badge.top < tile.bottom &&
        tile.top < badge.bottom;
      if (tiles.some(covers)) faults.push('a badge covers a tile');
    }
    const listed = drawn.filter((name) => name.closest('.leaderboard, .screen-seats'));
    return { faults, listed: listed.map((name) => name.textContent) };
  }, names);
}

/** Turns the pages until everybody has been listed, and measures each. */
async function expectEveryName(screens: Page[], part: string, names: string[], code: string) {
  for (const page of screens) {
    await expect(page.locator(part).first()).toBeVisible();
    const unseen = new Set(names);
    for (let turns = 0; unseen.size > 0 && turns < 12; turns++) {
      const { faults, listed } = await measure(page, names);
      expect(faults).toEqual([]);
      for (const name of listed) unseen.delete(name);
      if (unseen.size > 0) await page.clock.fastForward(PAGE_MILLIS);
    }
    expect([...unseen]).toEqual([]);
  }
  expect(await scanQrCode(screens[0].locator('.qr'))).toContain(`r/${code}`);
}

for (const size of [2, 12, 40, 100]) {
  test(`on the big screen, ${size} names of 14 characters are whole and at least 18 px`, async ({
    guests,
  }) => {
    const host = await guests.host({ maxPlayers: 100 });
    const names = Array.from({ length: size }, (_, seat) => nameOf(seat));
    const players: ScriptedGuest[] = [];
    for (const name of names) players.push(await guests.rival(host.code, name));
    const screens: Page[] = [];
    for (const locale of ['en-US', 'ko-KR']) {
      const page = await guests.device({ ...PROJECTOR, locale });
      await page.clock.install();
      await page.goto(`r/${host.code}/screen`);
      screens.push(page);
    }
    await expectEveryName(screens, '.screen-seats li', names, host.code);

    for (const settings of ROUNDS) {
      await host.send('configure', { settings });
      await host.send('start');
      await players[1].play(settings.game === 'wordle' ? 'flock' : 'U');
      if (settings.game === 'wordle') await players[0].play(ANSWER);
      await expectEveryName(screens, '.featured li', names, host.code);
      await host.send('end');
      await expectEveryName(screens, '.outcome', names, host.code);
    }
  });
}
