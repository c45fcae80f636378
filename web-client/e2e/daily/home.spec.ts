import {
  button,
  guess,
  heading,
  ownRows,
  playToday,
  roomCodeOf,
  typeWord,
} from '../support/actions';
import { nextDay, TODAY_ZONE, YESTERDAY_ZONE } from '../support/days';
import { expect, PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('today’s word alone keeps a record, is not dealt twice, and past days stay out of it', async ({
  guests,
}) => {
  const ana = await guests.device(PHONE);
  await ana.goto('');
  await playToday(ana);
  await guess(ana, 'crane');
  await typeWord(ana, ANSWER);
  const record = ana.getByRole('region', { name: 'Your record' });
  await expect(record).toContainText('Streak1');
  await expect(record.getByRole('img', { name: 'in 1: 0, in 2: 1' })).toBeVisible();

  await ana.goto('');
  const today = ana.getByRole('region', { name: 'Today’s word' });
  await expect(today).toContainText(/Solved in 2\/6.*1-day streak.*Next word in \d+:\d\d:\d\d/);
  await today.getByRole('link', { name: 'Result' }).tap();
  await button(ana, 'Play another word').tap();
  await expect(ana.locator('.round-bar p')).toHaveText('Round 1 · 0/6');

  const openPastDay = async () => {
    await ana.goto('');
    await button(ana, 'Past words').tap();
    await button(ana, 'Month before').tap();
    await ana.locator('.calendar button').first().tap();
  };
  await openPastDay();
  await expect(heading(ana)).toHaveText('A past word');
  const played = roomCodeOf(ana);
  await openPastDay();
  await expect(ana).toHaveURL(new RegExp(`${played}$`));
  await typeWord(ana, ANSWER);
  await expect(ana.locator('.own-result')).toContainText('1/6');
  await ana.context().setOffline(true);
  await ana.getByRole('link', { name: 'Tilerace' }).tap();
  await expect(ana.getByText('You are offline')).toBeVisible();
  await expect(today).toContainText(/Solved in 2\/6.*1-day streak/);
  await ana.context().setOffline(false);
  await expect(ana.getByText('You are offline')).toBeHidden();
});

test('on day two the first screen is the word to play, and one play counts in every club', async ({
  guests,
}) => {
  const self = await guests.host({ club: true, title: 'Family', zone: YESTERDAY_ZONE });
  await self.send('join', { name: 'Ana' });
  await self.play(ANSWER);
  await nextDay(self);
  await self.host({ club: true, title: 'Office', zone: TODAY_ZONE });
  await self.send('join', { name: 'Ana' });
  await (await guests.rival(self.code, 'Ben')).play(ANSWER);
  const ana = await guests.device({ ...PHONE, as: self, timezoneId: TODAY_ZONE });
  await ana.goto('');
  const office = ana.getByRole('link', { name: 'Office' });
  await expect(office).toContainText('1 of 2 done');
  await expect(office).toBeInViewport();
  await expect(ana.getByText('1-day streak')).toBeInViewport();

  await button(ana, 'Play').tap();
  await expect(heading(ana)).toHaveText('Family');
  await guess(ana, 'crane');
  await ana.goto('');
  await expect(ana.getByText('You have made 1 guess.')).toBeVisible();
  await office.tap();
  await expect(ownRows(ana)).toHaveText(['crane']);
  await typeWord(ana, ANSWER);
  await expect(ana.locator('.club-table')).toContainText('2 of 2 done');

  await ana.goto('');
  await ana.getByRole('link', { name: 'Family' }).getByText('Add my result').tap();
  await expect(ana.getByRole('region', { name: 'Your record' })).toContainText('Streak2');
});
