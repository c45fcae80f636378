import type { Page } from '@playwright/test';
import { button, copyWith, guess, heading, ownRows, playToday, takeSeat } from '../support/actions';
import { PLAIN_HOST } from '../support/chromium';
import { expect, PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

function stored(page: Page): Promise<string> {
  return page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
}

async function transferLink(page: Page): Promise<string> {
  await page.goto('me');
  await button(page, 'Continue on another device').click();
  return copyWith(page, 'Copy my personal link');
}

test('a shared tablet keeps nothing of one guest for the next, in any tab', async ({ guests }) => {
  const eve = await guests.host({ club: true, title: 'Chess club' });
  await eve.send('join', { name: 'Eve' });
  const link = await transferLink(await guests.device({ as: eve }));
  expect(link).not.toContain(eve.id);

  const xiasTab = await guests.device({ ...PHONE, baseURL: link });
  await xiasTab.goto('/');
  await playToday(xiasTab);
  await guess(xiasTab, 'crane');
  await expect.poll(() => stored(xiasTab)).toContain('crane');
  const tablet = await xiasTab.context().newPage();
  await tablet.goto(link);
  await expect(tablet.getByText('already has a player, in 1 room')).toBeVisible();
  await button(tablet, 'Continue here').tap();
  await expect(tablet.getByText('Your rooms are now on this device.')).toBeVisible();

  await expect(xiasTab.getByRole('textbox', { name: 'Your name' })).toBeVisible();
  expect(await stored(xiasTab)).not.toContain('crane');
  await tablet.goto(`r/${eve.code}`);
  await guess(tablet, 'hello');
  await expect(ownRows(tablet)).toHaveText(['hello']);

  await tablet.goto(link);
  await button(tablet, 'Continue here').tap();
  await expect(tablet.getByText('This link has been used')).toBeVisible();
});

test('an owner recovers on a new device, survives a lost reset, and deletes themselves', async ({
  guests,
}) => {
  const ana = await guests.host({ club: true, title: 'Family' });
  await ana.send('join', { name: 'Ana' });
  await ana.play(ANSWER);
  const lost = await guests.device({ as: ana });
  await lost.goto(`r/${ana.code}`);
  await button(lost, 'Make a recovery code').click();
  const code = (await lost.locator('.recovery-code').textContent()) ?? '';

  const phone = await guests.device(PHONE);
  await phone.goto('me');
  await button(phone, 'Enter a recovery code').tap();
  await phone.getByRole('textbox').fill(code.toLowerCase());
  await button(phone, 'Bring my rooms back').tap();
  await expect(phone.getByText('Family').first()).toBeVisible();
  await expect(lost.getByText('This browser has been signed out.')).toBeVisible();
  expect(await stored(lost)).not.toContain(ana.id);

  // The server resets, and neither the new token nor the new cookie arrives.
  await phone.goto('me');
  await phone.route('**/reset', async (route) => {
    const request = route.request();
    const headers = { Authorization: request.headers().authorization ?? '' };
    await fetch(request.url(), { method: 'POST', headers, body: request.postData() });
    await route.abort();
  });
  await button(phone, 'Sign out everywhere').press('Enter');
  await button(phone.getByRole('dialog'), 'Sign out everywhere').press('Enter');
  await expect(phone.locator('.problem')).toBeVisible();

  await phone.reload();
  await button(phone, 'Delete my data').tap();
  await expect(phone.getByRole('list', { name: 'This room is deleted' })).toContainText('Family');
  await button(phone, 'Delete for good').press('Enter');
  await expect(phone.getByText('Your data has been deleted.')).toBeVisible();
  await expect(heading(lost)).toHaveText('This room has been deleted');
  expect(await stored(phone)).not.toContain(ana.id);
});

test('on plain http, a link is copied from a dialog that stands on another', async ({
  guests,
  server,
}) => {
  const host = await guests.host();
  const address = `${server.replace('127.0.0.1', PLAIN_HOST)}r/${host.code}`;
  const ana = await takeSeat(await guests.device(), address, 'Ana');
  await ana.evaluate(() =>
    addEventListener('copy', ({ target }) => {
      document.body.dataset.copied = (target as HTMLTextAreaElement).value;
    }),
  );
  await button(ana, 'Language, display and sound').press('Enter');
  await button(ana, 'Continue on another device').press('Enter');
  await button(ana, 'Copy my personal link').press('Enter');
  await expect(ana.locator('body')).toHaveAttribute('data-copied', /#transfer=/);
});

test('a recovery code that signing out has cancelled is not shown again', async ({ guests }) => {
  const page = await guests.device({ as: await guests.host() });
  await page.goto('me');
  await button(page, 'Make a recovery code').press('Enter');
  await button(page, 'Close').press('Enter');
  await button(page, 'Replace the code').press('Enter');
  await button(page, 'Replace it in seven days').press('Enter');
  await expect(page.locator('.recovery-code')).toBeVisible();
  await button(page, 'Close').press('Enter');
  await expect(button(page, 'Show the recovery code')).toBeVisible();

  await button(page, 'Sign out everywhere').press('Enter');
  await button(page.getByRole('dialog'), 'Sign out everywhere').press('Enter');
  await expect(page.getByText('A new code takes over')).toBeHidden();
  await expect(button(page, 'Replace the code')).toBeVisible();
  await expect(button(page, 'Show the recovery code')).toBeHidden();
});

test('a dialog stays open if a selection ends beside it, and closes at a click there', async ({
  guests,
}) => {
  const page = await guests.device();
  await page.goto('me');
  await button(page, 'Enter a recovery code').press('Enter');
  await page.getByRole('textbox').fill('ABCD-EFGH');
  await page.getByRole('textbox').hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.getByRole('textbox')).toHaveValue('ABCD-EFGH');

  await page.mouse.click(5, 200);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('an owner deletes a room after a question', async ({ guests }) => {
  const host = await guests.host();
  const page = await guests.device({ ...PHONE, as: host });
  await page.goto(`r/${host.code}`);
  await button(page, 'Players and standings').tap();
  await button(page, 'Delete the room').press('Enter');
  await button(page.getByRole('dialog', { name: 'Delete the room' }), 'Delete the room').press(
    'Enter',
  );
  await expect(heading(page)).toHaveText('This room has been deleted');
});
