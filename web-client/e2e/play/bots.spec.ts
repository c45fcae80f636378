import { button, inDialog, practise } from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('a game against bots is explained and starts from the home page, and they move', async ({
  guests,
}) => {
  const page = await guests.device(PHONE);
  await page.goto('');
  await practise(page, 'Survive with bots');
  await expect(page.locator('.countdown')).toContainText('Survival');
  await expect(page.locator('.rivals')).toContainText('has picked');
});

test('a host who is done ends the round in one tap, once only bots are playing', async ({
  guests,
}) => {
  const host = await guests.host();
  await host.send('join', { name: 'Ana' });
  await host.send('addBot', { skill: 'easy' });
  const ben = await guests.rival(host.code, 'Ben');
  await host.send('start');
  await host.play(ANSWER);
  // Paused, the bot can't finish first.
  await host.send('pause');
  const page = await guests.device({ as: host });
  await page.goto(`r/${host.code}`);
  const status = page.locator('.own-status');
  await expect(status).toContainText('when the others are done');

  await ben.send('resign');
  await button(status, 'End and reveal').click();
  await host.until(({ round }) => round?.state === 'over');
});

test('the host adds and removes bots in the lobby', async ({ guests }) => {
  const host = await guests.host();
  const page = await guests.device({ as: host });
  await page.goto(`r/${host.code}`);
  await inDialog(page, 'Players and standings', () => button(page, 'Add a bot: Hard').click());
  await button(page, 'Add a bot').click();
  await expect(page.locator('.seats li')).toHaveText([/Hard$/, /Normal$/]);
  await button(page, /^Remove /)
    .first()
    .click();
  await expect(page.locator('.seats li')).toHaveText([/Normal$/]);
});
