import type { Page } from '@playwright/test';
import {
  anaPlaying,
  button,
  draftRow,
  ownRows,
  takeSeat,
  typeWord,
  waitingRows,
} from '../support/actions';
import { FaultyNetwork } from '../support/faultyNetwork';
import { expect, SMALL_PHONE, test } from '../support/fixtures';

function returned(page: Page) {
  return page.getByRole('region', { name: 'Not played' }).getByRole('listitem');
}

test('guesses made offline are played in order, and a typo among them comes back beside the typed row', async ({
  guests,
}) => {
  const network = new FaultyNetwork();
  const { ana } = await anaPlaying(guests, {
    device: SMALL_PHONE,
    prepare: (page) => Promise.all([network.attach(page), page.clock.install()]),
  });
  await network.goOffline(ana);
  await ana.keyboard.type('crane\nhellq\nmoist\nfancy\nfl');
  await expect(waitingRows(ana)).toHaveText(['crane', 'hellq', 'moist', 'fancy']);
  await ana.clock.fastForward(4000);
  await network.goOnline(ana);

  await expect(ownRows(ana)).toHaveText(['crane', 'moist', 'fancy']);
  await expect(draftRow(ana)).toHaveText('fl');
  await expect(returned(ana)).toHaveText([/^hellq.*not in the dictionary/]);
  await expect(ana.locator('.keyboard')).toBeInViewport({ ratio: 0.99 });
  await button(ana, 'Edit hellq').tap();
  await ana.keyboard.press('Backspace');
  await ana.keyboard.type('o\n');
  await expect(ownRows(ana).last()).toHaveText('hello');
  await expect(returned(ana)).toHaveCount(0);
});

test('waiting guesses and the typed row outlive a reload and a visit to the home page', async ({
  guests,
}) => {
  const network = new FaultyNetwork();
  const { ana, self } = await anaPlaying(guests, { prepare: (page) => network.attach(page) });
  network.toPage = false;
  await ana.keyboard.type('crane\nhello\nflo');
  await self.until(() => self.board?.tries === 1);
  await ana.getByRole('link', { name: 'Tilerace home' }).click();
  await ana.goBack();
  network.restore();
  await ana.reload();
  await expect(ownRows(ana)).toHaveText(['crane', 'hello']);
  await expect(draftRow(ana)).toHaveText('flo');
});

test('guesses that waited in a closed tab are played from the home page', async ({ guests }) => {
  const network = new FaultyNetwork();
  const { ana, self } = await anaPlaying(guests, { prepare: (page) => network.attach(page) });
  await network.goOffline(ana);
  await ana.keyboard.type('crane\nhello\n');
  await expect(waitingRows(ana)).toHaveCount(2);
  const context = ana.context();
  await ana.close();
  await context.setOffline(false);
  await (await context.newPage()).goto('');
  await self.until(() => self.board?.tries === 2);
  expect(self.board?.moves.map(({ move }) => move)).toEqual(['crane', 'hello']);
});

test('a guess that the end of the round overtook is shown with that reason', async ({ guests }) => {
  const network = new FaultyNetwork();
  const { ana, host } = await anaPlaying(guests, { prepare: (page) => network.attach(page) });
  await network.goOffline(ana);
  await ana.keyboard.type('crane\nhello\n');
  await host.send('end');
  await network.goOnline(ana);
  await expect(returned(ana)).toHaveText([
    /^crane.*round ended first/,
    /^hello.*round ended first/,
  ]);
});

test('a pick that missed the clock is told so', async ({ guests }) => {
  const network = new FaultyNetwork();
  const host = await guests.host({ pace: 'lockstep', turnSeconds: 6 });
  const ana = await guests.device();
  await network.attach(ana);
  await takeSeat(ana, `r/${host.code}`, 'Ana');
  const ben = await guests.rival(host.code, 'Ben');
  await host.send('start');
  await ben.play('hello');
  await expect(ana.locator('.keyboard')).toBeVisible();
  await network.goOffline(ana);
  await typeWord(ana, 'crane');
  await ben.until(() => ben.board?.tries === 1);
  await network.goOnline(ana);
  await expect(returned(ana)).toHaveText([/^crane Time ran out before your move arrived/]);
});
