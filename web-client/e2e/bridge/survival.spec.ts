import type { Page } from '@playwright/test';
import { anaPlaying, announcements, boardOf, button, heading } from '../support/actions';
import { stopClock } from '../support/bridge';
import { expect, PHONE, test } from '../support/fixtures';
import { Server } from '../support/server';

const SURVIVAL = { game: 'bridge', pace: 'survival', bridgeLength: 3 };

function caption(page: Page) {
  return page.locator('.scene-caption b');
}

test('a reveal shows who stands where, and no result anywhere until the glass gives', async ({
  guests,
}) => {
  const { ana, rivals, host } = await anaPlaying(guests, {
    settings: SURVIVAL,
    rivals: ['Ben', 'Cy'],
    prepare: (page) => page.clock.install(),
  });
  const screen = await guests.device();
  await screen.goto(`r/${host.code}/screen`);
  await expect(screen.locator('.strip')).toBeVisible();
  await expect(ana.getByText('Risk a life for a share of 30?')).toBeVisible();
  await stopClock(ana);
  await rivals[0].play('D');
  await rivals[1].play('W');
  await button(ana, 'Up').click();

  for (const page of [screen, ana])
    await expect(caption(page)).toHaveText('1 up, 1 down, 1 waiting');
  await expect(announcements(ana).last()).toHaveText(/1 up, 1 down, 1 waiting.*Ana and Ben dare/);
  const standings = ana.getByRole('region', { name: 'Standings' }).locator('.tally');
  await expect(standings).toHaveText(Array(3).fill(/3 · 0 coins/));
  await expect(ana.locator('.held, .broken')).toHaveCount(0);
  // A second press must not be taken for the next step's pick.
  await ana.keyboard.press('u');

  await ana.clock.resume();
  const won = host.room.round?.path === 'U';
  const news = `${won ? 'Up' : 'Down'} holds! 3 players left`;
  for (const page of [ana, screen]) await expect(caption(page)).toHaveText(news);
  await expect(announcements(ana).filter({ hasText: news })).toContainText(
    `${won ? 'Ana' : 'Ben'} takes 30`,
  );
  await expect(standings.first()).toHaveText(/3 · 30 coins/);
  const own = won ? '3 lives, 30 coins' : '2 lives, 0 coins';
  await expect(ana.getByRole('img', { name: own })).toBeVisible();
  await expect(button(ana, 'Wait')).toBeEnabled();
});

test('the winner stands on the far bank, and the review says what each dare won or cost', async ({
  guests,
}) => {
  const { ana, self, rivals, host } = await anaPlaying(guests, {
    settings: { ...SURVIVAL, lives: 1 },
    rivals: ['Ben', 'Cy'],
    device: PHONE,
  });
  await Promise.all([self.play('W'), rivals[0].play('U'), rivals[1].play('D')]);
  await host.until(({ round }) => round?.path);
  const [winner, loser] = host.room.round?.path === 'U' ? [0, 1] : [1, 0];
  const names = ['Ben', 'Cy'];
  for (const step of [2, 3]) {
    await expect(caption(ana)).toContainText('holds! 2 players left');
    await button(ana, 'Wait').tap();
    await rivals[winner].play('W');
    await expect(caption(ana)).toHaveText('0 up, 0 down, 2 waiting');
    expect(host.room.round?.path).toHaveLength(step);
  }
  await expect(heading(ana)).toHaveText(`${names[winner]} wins!`);
  await expect(ana.locator('.finale canvas').last()).toBeVisible();

  await ana.getByRole('link', { name: 'Review' }).click();
  const review = (name: string) => ana.getByRole('article', { name });
  await expect(review(names[winner])).toContainText('A pot of 30, and 2 daredWon 30 coins');
  await expect(review(names[loser])).toContainText('Cost a life');
  await expect(review('Ana')).toContainText('Never dared a step.');
  for (const words of ['You', names[winner]])
    await expect(ana.locator(`.replay .scene-label [data-words=${words}]`)).toBeVisible();
  await button(ana, 'Play').tap();
  await expect(boardOf(ana, names[loser])).toContainText(/1 · 0 coins/);
  await expect(caption(ana)).toHaveText('1 up, 1 down, 1 waiting');
});

test('a host is told how long nine would wait for their turns', async ({ guests }) => {
  const host = await guests.host();
  for (let seat = 1; seat <= 8; seat++) await guests.rival(host.code, `Pupil ${seat}`);
  const page = await guests.device({ as: host });
  await page.goto(`r/${host.code}`);
  await button(page, 'Change game').click();
  const turns = button(page.getByRole('region', { name: 'Glass Bridge' }), /^Take turns/);
  await expect(turns).toHaveText('Take turns One try each, in order');
  await guests.rival(host.code, 'Pupil 9');
  await expect(turns).toContainText('With 9 players, each waits about 1 minute');
});

let own: Server;

const withOwnServer = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    own = await Server.start();
    await use(own.url);
    await own.stop();
  },
});

withOwnServer('Survival keeps its pot and a secret pick through a crash', async ({ guests }) => {
  const { ana, self, rivals, host } = await anaPlaying(guests, {
    settings: SURVIVAL,
    rivals: ['Ben'],
  });
  const { code } = host;
  await Promise.all([self.play('W'), rivals[0].play('W')]);
  await expect(ana.getByText('Risk a life for a share of 40?')).toBeVisible();
  await ana.keyboard.press('u');
  await expect(ana.getByText('You chose: Up')).toBeVisible();

  await own.kill();
  await expect(ana.getByRole('status')).toHaveText('Reconnecting…');
  await own.launch();
  await expect(ana.getByRole('status')).toBeEmpty();
  await expect(ana.getByText('You chose: Up')).toBeVisible();

  await (await rivals[0].enter(code)).play('D');
  await expect(caption(ana)).toHaveText('1 up, 1 down, 0 waiting');
  await expect(ana.locator('.scene-caption')).toContainText(
    /Ana takes 40 · Ben falls|Ben takes 40 · Ana falls/,
  );
});
