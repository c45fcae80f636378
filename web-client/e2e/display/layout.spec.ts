import type { Locator } from '@playwright/test';
import { PNG } from 'pngjs';
import { anaPlaying, boardOf, draftRow, guess, heading, pupilNames } from '../support/actions';
import { expect, SMALL_PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

for (const [game, pace, board, keys] of [
  ['wordle', 'lockstep', '.own-board .word-grid', '.keyboard'],
  ['wordle', 'turns', '.own-board .draft', '.keyboard'],
  ['bridge', 'turns', '.scene', '.bridge-controls'],
]) {
  test(`at 320×568 with eight players, board, clock and keys need no scrolling: ${game}, ${pace}`, async ({
    guests,
  }) => {
    const settings = { game, pace, turnSeconds: 300 };
    const { ana } = await anaPlaying(guests, {
      settings,
      rivals: pupilNames(7),
      device: SMALL_PHONE,
    });
    for (const part of [board, keys, '.clock'])
      await expect(ana.locator(part)).toBeInViewport({ ratio: 0.99 });
    await expect(boardOf(ana, 'Pupil 1')).toBeInViewport();
    const { scrollWidth, scrollHeight } = await ana.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    expect([scrollWidth, scrollHeight]).toEqual([320, 568]);
  });
}

test('on a small phone a long name gives way to the rest of the headline', async ({ guests }) => {
  const { ana, rivals } = await anaPlaying(guests, {
    rivals: ['Maximiliana Longname'],
    device: SMALL_PHONE,
  });
  await rivals[0].play(ANSWER);
  await expect(heading(ana)).toHaveText('Maximiliana Longname did it!');
  const overflow = (part: Locator) => part.evaluate((one) => one.scrollWidth - one.clientWidth);
  expect(await overflow(heading(ana))).toBe(0);
  expect(await overflow(heading(ana).locator('bdi'))).toBeGreaterThan(0);
});

/** An element's picture as a 12 × 12 grid of brightness, with all colour gone. */
async function greys(element: Locator): Promise<number[]> {
  const { data, width, height } = PNG.sync.read(await element.screenshot());
  return Array.from({ length: 144 }, (_, cell) => {
    const [x, y] = [
      ((cell % 12) + 0.5) * (width / 12),
      (Math.floor(cell / 12) + 0.5) * (height / 12),
    ];
    const pixel = (Math.floor(y) * width + Math.floor(x)) * 4;
    return 0.299 * data[pixel] + 0.587 * data[pixel + 1] + 0.114 * data[pixel + 2];
  });
}

test('in greyscale the three marks differ on tiles, keys and rivals’ boards', async ({
  guests,
}) => {
  const { ana, rivals } = await anaPlaying(guests, { rivals: ['Ben'] });
  await Promise.all([guess(ana, 'fancy'), rivals[0].play('fancy')]);
  // Without their letters, only the marks themselves can make them differ.
  await ana.locator('.tile, .key').evaluateAll((all) => {
    for (const one of all) one.style.fontSize = '0';
  });
  for (const colorScheme of ['light', 'dark'] as const) {
    await ana.emulateMedia({ colorScheme });
    for (const place of ['.word-stage', '.keyboard', '.rivals']) {
      const marks = [];
      for (const mark of ['correct', 'present', 'absent'])
        marks.push(await greys(ana.locator(`${place} .${mark}`).first()));
      for (const [index, mark] of marks.entries()) {
        const differing = mark.filter(
          (grey, cell) => Math.abs(grey - marks[(index + 1) % 3][cell]) > 24,
        );
        expect(differing.length, `${place}, ${colorScheme}, mark ${index}`).toBeGreaterThan(14);
      }
    }
  }
});

test('in a room of 100 a rival’s move touches one board, and typing none', async ({ guests }) => {
  const { ana, rivals } = await anaPlaying(guests, {
    settings: { maxPlayers: 100 },
    rivals: pupilNames(99),
  });
  const touched = await ana.locator('.rivals').evaluateHandle((boards) => {
    const names = new Set<string | null | undefined>();
    new MutationObserver((changes) => {
      for (const { target } of changes) names.add(target.parentElement?.closest('li')?.ariaLabel);
    }).observe(boards, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['class'],
    });
    return names;
  });
  await ana.keyboard.type('flo');
  await rivals[41].play('crane');
  await expect(boardOf(ana, 'Pupil 42').locator('.played')).toHaveCount(1);
  await expect(draftRow(ana)).toHaveText('flo');
  expect(await touched.evaluate((names) => [...names])).toEqual(['Pupil 42']);
});
