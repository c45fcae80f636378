import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { tours } from '../tours';

const FOLDER = process.env.SCREENSHOTS ?? 'test-results/screens';
const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 1440, height: 900 },
];

for (const locale of ['en', 'es', 'ko']) {
  for (const [title, tour] of Object.entries(tours)) {
    test(`${title} in ${locale}`, ({ guests }) =>
      tour(guests, locale, async (page, name) => {
        const fullPage = (await page.locator('dialog[open]').count()) === 0;
        // The bridge's canvas is hidden until its worker has painted it.
        await expect(page.locator('canvas[style*="hidden"]')).toHaveCount(0);
        for (const size of SIZES) {
          await page.setViewportSize(size);
          for (const colorScheme of ['light', 'dark'] as const) {
            await page.emulateMedia({ colorScheme });
            const path = join(FOLDER, `${name}-${size.width}-${locale}-${colorScheme}.png`);
            await page.screenshot({ path, fullPage });
          }
        }
      }));
  }
}
