import type { Page } from '@playwright/test';
import {
  announcements,
  boardOf,
  button,
  choose,
  guess,
  heading,
  inSettings,
  takeSeat,
  typeWord,
} from '../support/actions';
import { expect, PHONE, SMALL_PHONE, test } from '../support/fixtures';

async function leaveWord(page: Page, word: string, hint: string): Promise<void> {
  await page.getByLabel('Your secret word').fill(word);
  await page.getByLabel('A hint (optional)').fill(hint);
  await button(page, 'Set this word').click();
}

test('friends each set a word, and a series plays through them with the setter watching', async ({
  guests,
}) => {
  const host = await guests.host({ pauseSeconds: 120 });
  const address = `r/${host.code}`;
  const ana = await takeSeat(await guests.device({ as: host, ...PHONE }), address, 'Ana');
  const ben = await takeSeat(await guests.device(SMALL_PHONE), address, 'Ben');
  await expect(ben.getByLabel('Your secret word')).toHaveCount(0);
  await inSettings(ana, () => choose(ana, 'A friend’s word'));
  await expect(ana.locator('.next-step')).toHaveText(
    'The game can start once somebody has set a word.',
  );

  await leaveWord(ana, 'Mochi 2', 'My cat');
  await expect(ana.locator('.word-form .problem')).toBeVisible();
  await expect(ana.getByLabel('Your secret word')).toHaveValue('Mochi 2');
  await leaveWord(ana, 'Mochi', 'My cat');
  await expect(ben.getByRole('img', { name: 'Has set a word' })).toHaveCount(1);
  await ben.getByLabel('Your secret word').fill('김치');
  await expect(ben.locator('.tile-preview')).toHaveText('ㄱㅣㅁㅊㅣ5 tiles');
  await leaveWord(ben, '김치', 'On every table');
  await button(ana, 'Start the game (2 rounds)').click();

  await expect(ben.locator('.round-head .clue')).toHaveText('Ana’s hint My cat');
  await expect(announcements(ben).last()).toContainText('Ana’s hint: My cat');
  await expect(ana.locator('.keyboard')).toHaveCount(0);
  await guess(ben, 'qqchi');
  await expect(boardOf(ana, 'Ben').locator('.played')).toHaveText('qqchi');
  await typeWord(ben, 'mochi');
  await button(ana, 'Start now').click();

  await expect(ana.locator('.round-bar')).toContainText('Round 2 of 2');
  await typeWord(ana, 'rkawk');
  await expect(boardOf(ben, 'Ana').locator('.spelling')).toHaveText('감자');
  await expect(boardOf(ben, 'Ana').locator('.spelling')).toBeVisible();
  await typeWord(ana, 'rlacl');
  await expect(heading(ben)).toHaveText('Ana and Ben tie!');
  await expect(ben.locator('.solution-spelling')).toHaveText('김치');

  await leaveWord(ben, 'again', '');
  await button(ana, 'New series').click();
  await expect(ana.locator('.round-head .clue')).toHaveText('Ben’s word');
});

test('a pause with no word waiting counts down to the podium, until somebody leaves one', async ({
  guests,
}) => {
  const host = await guests.host({ word: 'set', rounds: 3, pauseSeconds: 120 });
  const self = await guests.rival(host.code, 'Ana');
  await guests.rival(host.code, 'Ben');
  await host.send('setWord', { word: 'otter' });
  await host.send('start');
  const ana = await guests.device({ as: self });
  await ana.goto(`r/${host.code}`);
  await expect(ana.locator('.round-head .clue')).toHaveText('The host’s word');
  await host.send('end');
  await expect(ana.getByRole('timer')).toContainText('Final standings in');
  await button(ana, 'Set a word for a later round').click();
  await leaveWord(ana, 'heron', '');
  await expect(ana.getByRole('timer')).toContainText('Next round in');
});
