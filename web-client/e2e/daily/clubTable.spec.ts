import { button, copyWith, guess, heading, typeWord } from '../support/actions';
import { nextDay, YESTERDAY_ZONE } from '../support/days';
import { expect, SMALL_PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('a club’s table is in reach before playing, holds yesterday, and is shared as text; the review needs no wait', async ({
  guests,
}) => {
  const self = await guests.host({ club: true, zone: YESTERDAY_ZONE });
  await self.send('join', { name: 'Ana' });
  const [ben, cy] = [await guests.rival(self.code, 'Ben'), await guests.rival(self.code, 'Cy')];
  await ben.play('crane', ANSWER);
  await nextDay(self);
  await cy.play('hello', ANSWER);
  const ana = await guests.device({ ...SMALL_PHONE, as: self });
  await ana.goto(`r/${self.code}`);

  await button(ana, 'Club table').tap();
  const table = ana.locator('.club-table');
  await expect(table.getByRole('rowheader')).toHaveText(['Cy', 'Ben', 'Ana']);
  await expect(table.getByRole('row', { name: 'Ben' }).locator('.week i')).toHaveText([
    '2',
    '',
    '',
    '',
    '',
    '',
  ]);
  await expect(table.getByRole('link', { name: 'Yesterday: Ben won, in 2 tries' })).toHaveAttribute(
    'href',
    /rounds\/1$/,
  );
  const long = await guests.rival(self.code, 'Maximiliana Wolfgang');
  const name = table.getByText('Maximiliana Wolfgang');
  await expect(name).toBeVisible();
  expect(
    await name.evaluate((text) => [text.scrollWidth <= text.clientWidth, text.clientHeight < 30]),
  ).toEqual([true, true]);
  await long.send('leave');
  await ana.keyboard.press('Escape');

  await guess(ana, 'balsa');
  await typeWord(ana, ANSWER);
  await button(ana, 'Game settings').click();
  await ana.getByLabel('Title').fill('<b>Lunch</b>');
  await ana.keyboard.press('Enter');
  await ana.keyboard.press('Escape');
  await expect(heading(ana)).toHaveText('<b>Lunch</b>');
  expect(await copyWith(ana, 'Share today’s table')).toMatch(
    /^<b>Lunch<\/b>\nTilerace · .*#\d+\n\n🥇 Ana 2\/6\n🥇 Cy 2\/6\n2 of 3 done\n\nhttp\S+$/,
  );

  await ana.getByRole('link', { name: 'Review' }).tap();
  const review = ana.getByRole('article', { name: 'Ana' });
  await expect(review.locator('.game-scores')).toContainText(/Skill \d+Luck \d+/);
  await expect(review.locator('.hint').first()).toHaveText('Only FLOAT was left.');
  await expect(review.locator('.still-possible')).toHaveCount(0);
  await expect(ana.getByRole('article')).toHaveCount(2);
});
