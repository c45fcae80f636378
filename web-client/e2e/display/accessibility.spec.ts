import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type axe from 'axe-core';
import {
  anaPlaying,
  announcements,
  boardOf,
  button,
  choose,
  guess,
  pupilNames,
} from '../support/actions';
import { expect, test } from '../support/fixtures';
import { tours } from '../tours';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function violations(page: Page, options: axe.RunOptions): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const found = await page.evaluate(
    async (options) =>
      (await window.axe.run({ ...options, resultTypes: ['violations'] })).violations,
    options,
  );
  return found.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}

const EVERY_RULE = { rules: { 'target-size': { enabled: true } } };
/** Nothing but colours differs between themes. */
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

for (const [title, tour] of Object.entries(tours)) {
  test(`axe finds nothing in either theme, and nothing overflows 320 px: ${title}`, ({ guests }) =>
    tour(guests, 'en', async (page, name) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await page.emulateMedia({ colorScheme: 'light' });
      expect.soft(await violations(page, EVERY_RULE), `${name}, light`).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
      await page.setViewportSize({ width: 1440, height: 900 });
      await page.emulateMedia({ colorScheme: 'dark' });
      expect.soft(await violations(page, COLOUR_RULES), `${name}, dark`).toEqual([]);
    }));
}

test('a screen reader hears one summary per own guess, not twenty rivals, and the standings on a key', async ({
  guests,
}) => {
  const { ana, rivals } = await anaPlaying(guests, { rivals: pupilNames(20) });
  await Promise.all([guess(ana, 'balsa'), ...rivals.map((rival) => rival.play('crane', 'hello'))]);
  await rivals[6].play('flock');
  await expect(boardOf(ana, 'Pupil 7').locator('.played')).toHaveCount(3);

  await expect(announcements(ana)).toHaveText([
    'Try 1: B not in the word, A elsewhere, L elsewhere, S not in the word, A not in the word',
  ]);
  await expect(
    ana.locator('[aria-live]:not([role=log]), [role=alert] *, [role=status] *'),
  ).toHaveCount(0);
  await ana.keyboard.press('Alt+s');
  await expect(announcements(ana).last()).toContainText(
    'Standings: 1st Pupil 7, 3/6, playing. 2nd',
  );
});

test('language, theme and contrast can be switched, and are remembered', async ({ guests }) => {
  const { ana } = await anaPlaying(guests, { device: { locale: 'ko-KR' } });
  await guess(ana, 'fancy');
  await expect(ana.locator('html')).toHaveAttribute('lang', 'ko');
  await button(ana, '언어, 화면, 소리').click();
  await choose(ana, 'English');
  await choose(ana, 'Dark');
  await ana.getByLabel('High contrast').check();
  await ana.keyboard.press('Escape');
  await ana.keyboard.type('qqqqq\n');
  await expect(ana.getByRole('alert')).toHaveText(/^[^가-힣]+$/);

  await ana.reload();
  await expect(button(ana, 'F, in place')).toHaveCSS('background-color', 'rgb(155, 212, 255)');
  expect(await violations(ana, COLOUR_RULES)).toEqual([]);
});

test('tiles flip unless motion is reduced, and nothing sounds until sounds are switched on', async ({
  guests,
}) => {
  const { ana } = await anaPlaying(guests, { device: { reducedMotion: 'no-preference' } });
  await ana.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.sounded = '';
      start.call(this, when);
    };
  });
  await guess(ana, 'crane');
  const tile = ana.locator('.played .tile').first();
  await expect(tile).toHaveCSS('animation-name', 'flip');
  await ana.emulateMedia({ reducedMotion: 'reduce' });
  await expect(tile).toHaveCSS('animation-name', 'none');

  await expect(ana.locator('body')).not.toHaveAttribute('data-sounded');
  await button(ana, 'Language, display and sound').click();
  await ana.getByLabel('Sounds').check();
  await expect(ana.locator('body')).toHaveAttribute('data-sounded');
});
