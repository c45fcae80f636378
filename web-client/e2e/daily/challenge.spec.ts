import type { Page } from '@playwright/test';
import {
  boardOf,
  button,
  copyWith,
  guess,
  heading,
  playToday,
  takeSeat,
  typeWord,
} from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Next').tap();
}

function pathIn(message: string): string {
  return `r/${message.slice(-6)}`;
}

test('a solo word gives a link on which a friend plays it beside the sender’s tiles, and the sender hears', async ({
  guests,
}) => {
  const ana = await guests.device(PHONE);
  await ana.goto('');
  await playToday(ana);
  await guess(ana, 'balsa');
  await typeWord(ana, ANSWER);
  await button(ana, 'Challenge a friend').tap();
  await giveName(ana, 'Ana');
  const message = await copyWith(ana, 'Send the link');
  expect(message).toMatch(/#\d+\nBeat my 2\/6!\n\n⬜🟨🟨⬜⬜\n🟩🟩🟩🟩🟩\n\nhttp\S+$/);

  const ben = await takeSeat(await guests.device(PHONE), pathIn(message), 'Ben');
  await expect(heading(ben)).toHaveText('To beat: 2/6, by Ana');
  await expect(boardOf(ben, 'Ana').locator('.played')).toHaveText(['', '']);
  await typeWord(ben, ANSWER);
  await expect(ben.getByRole('heading', { name: 'You beat Ana!' })).toBeVisible();

  await ana.goto('');
  const news = ana.getByRole('region', { name: 'Your challenges' });
  await expect(news).toContainText('Ben solved it in 1 try1 new');
  await news.getByRole('link').tap();
  await expect(boardOf(ana, 'Ben')).toContainText(ANSWER);
  await ana.goBack();
  await expect(news).toContainText('Ben solved it in 1 try2/6');
});

test('a solo bridge gives a link to the same bridge', async ({ guests }) => {
  const self = await guests.host({ game: 'bridge', pace: 'race', bridgeLength: 8 });
  await self.send('join', { name: 'Ana' });
  await self.send('start');
  const way = await self.walkTo(8);
  const ana = await guests.device({ ...PHONE, as: self });
  await ana.goto(`r/${self.code}`);
  await button(ana, 'Challenge a friend').tap();
  const message = await copyWith(ana, 'Send the link');

  const ben = await guests.rival(message.slice(-6), 'Ben');
  await ben.play(...way);
  expect(ben.board).toMatchObject({ status: 'solved', tries: 1 });
  expect(ben.room.seats[0].board?.tries).toBe(self.board?.tries);
});

test('a word with a hint is sent as a link, and its setter sees the letters come in', async ({
  guests,
}) => {
  const ana = await guests.device(PHONE);
  await ana.goto('');
  await button(ana, 'Not online at the same time?').tap();
  await button(ana, 'Challenge with your word').tap();
  await giveName(ana, 'Ana');
  await ana.locator('.word-form input').first().fill('kiwi');
  await ana.locator('.word-form input').last().fill('A bird');
  await ana.keyboard.press('Enter');
  const message = await copyWith(ana, 'Send the link');
  expect(message).toContain('Can you guess my word?');
  expect(message).not.toContain('kiwi');

  const ben = await takeSeat(await guests.device(PHONE), pathIn(message), 'Ben');
  await expect(ben.locator('.clue')).toContainText('A bird');
  await guess(ben, 'wren');
  await expect(boardOf(ana, 'Ben')).toContainText('wren');
  await expect(ana.locator('.standings li').first()).toHaveText('–Ben1/6playing');

  await ben.keyboard.type('kiwi\n');
  await expect(heading(ana)).toHaveText('1 of 1 solved your word');
});

test('a review is offered during a challenge only if a dictionary can judge the guesses', async ({
  guests,
}) => {
  for (const [word, reviews] of [
    ['kiwi', 1],
    ['emu', 0],
  ] as const) {
    const host = await guests.host({ challenge: true, word: 'set' });
    await host.send('setWord', { word });
    await host.send('start');
    const ben = await guests.rival(host.code, 'Ben');
    await ben.play(word);
    const page = await guests.device({ as: ben });
    await page.goto(`r/${host.code}`);
    await expect(page.locator('.own-result')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Review' })).toHaveCount(reviews);
  }
});
