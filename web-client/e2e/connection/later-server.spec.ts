import type { Page } from '@playwright/test';
import { anaPlaying, button, guess, heading, ownRows } from '../support/actions';
import { expect, SMALL_PHONE, test } from '../support/fixtures';

const OFFER = 'This page may be out of date.';

/** Makes the server look like a later version, until the returned function is called. */
async function rewriteFrames(page: Page, from: string, to: string): Promise<() => void> {
  let later = true;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      const text = String(frame).replace(/^content-length:\d+\n/gm, '');
      socket.send(later ? text.replaceAll(from, to) : text);
    });
  });
  return () => {
    later = false;
  };
}

test('an unknown event is folded, and the page offers a reload that keeps the board', async ({
  guests,
}) => {
  const { ana } = await anaPlaying(guests, {
    device: SMALL_PHONE,
    prepare: (page) => rewriteFrames(page, '"type":"moved"', '"type":"leapt"'),
  });
  await expect(ana.getByRole('status')).toBeEmpty();

  await guess(ana, 'crane');
  await expect(ana.getByRole('status')).toContainText(OFFER);
  await expect(button(ana, 'Reload')).toBeInViewport({ ratio: 1 });
  await Promise.all([ana.waitForEvent('load'), button(ana, 'Reload').tap()]);

  await expect(ownRows(ana)).toHaveText(['crane']);
  await expect(ana.getByRole('status')).toBeEmpty();
});

for (const [what, from, to] of [
  ['pace', '"pace":"race"', '"pace":"relay"'],
  ['format', '"club":false', '"club":false,"league":true'],
]) {
  test(`an unknown ${what} brings the offer, which can be put away`, async ({ guests }) => {
    const { ana } = await anaPlaying(guests, { prepare: (page) => rewriteFrames(page, from, to) });
    await expect(ana.getByRole('status')).toContainText(OFFER);

    await button(ana.getByRole('status'), 'Close').click();
    await guess(ana, 'crane');
    await expect(ana.getByRole('status')).toBeEmpty();
  });
}

test('an unknown game, or a missing part of the page, leads to a reload', async ({ guests }) => {
  const host = await guests.host({ game: 'bridge' });
  const page = await guests.device({ as: await guests.rival(host.code, 'Ana') });
  await host.send('start');

  await test.step('a game', async () => {
    const restore = await rewriteFrames(page, '"game":"bridge"', '"game":"chess"');
    await page.goto(`r/${host.code}`);
    await expect(heading(page)).toHaveText('This page has stopped working');
    restore();
  });

  await test.step('a part that the page can do without', async () => {
    await page.route('**/assets/Scene-*.js', (route) => route.fulfill({ status: 404 }));
    await button(page, 'Reload').click();
    await expect(page.getByRole('status')).toContainText(OFFER);
    await expect(page.locator('.bridge-controls')).toBeVisible();
  });

  await test.step('a part that it needs', async () => {
    await page.route('**/assets/ScreenPage-*.js', (route) => route.fulfill({ status: 404 }));
    await page.goto(`r/${host.code}/screen`);
    await expect(heading(page)).toHaveText('This page has stopped working');
    await expect(button(page, 'Reload')).toBeVisible();
  });
});
