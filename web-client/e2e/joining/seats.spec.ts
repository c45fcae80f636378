import {
  anaPlaying,
  button,
  choose,
  copyWith,
  enterName,
  heading,
  inSettings,
  pupilNames,
  roomCodeOf,
  takeSeat,
} from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';
import { scanQrCode } from '../support/qr';

test('the longest-seated stands in for a host who is gone, with only the controls that work', async ({
  guests,
}) => {
  const ana = await guests.device();
  await ana.goto('');
  await button(ana, 'Play with friends').first().click();
  await enterName(ana, 'Ana');
  await expect(button(ana, 'Start the game')).toBeVisible();
  const ben = await takeSeat(await guests.device(), ana.url(), 'Ben');
  await guests.rival(roomCodeOf(ana), 'Cy');

  await ana.reload();
  await expect(button(ana, 'Start the game')).toBeVisible();
  await ana.goto('about:blank');
  await expect(button(ben, 'Start the game')).toBeVisible({ timeout: 30_000 });
  await expect(ben.locator('.seats li')).toHaveText([/Ana.*Offline/, /Ben.*Host/, /Cy/]);
  await expect(ben.locator('.stand-in')).toBeVisible();
  expect(await ben.getByText('You are standing in').count(), 'no toast repeats it').toBe(1);
  await expect(button(ben, 'Manage Ana')).toHaveCount(0);
  await button(ben, 'Manage Cy').click();
  await expect(button(ben, 'Free the seat')).toBeVisible();
  await expect(button(ben, 'Make host')).toHaveCount(0);

  await ana.goBack();
  await expect(button(ana, 'Start the game')).toBeVisible();
  await expect(ben.locator('.stand-in')).toHaveCount(0);
});

test('a streamer’s link lets viewers watch, and only the invitation gives a seat', async ({
  guests,
}) => {
  const host = await guests.host();
  const streamer = await guests.device({ as: host });
  await streamer.goto(`r/${host.code}`);
  await inSettings(streamer, () => choose(streamer, 'Invited'));
  const invitation = await copyWith(streamer, 'Copy invitation');
  const key = new URL(invitation).hash.slice('#key='.length);
  const shown = await scanQrCode(streamer.getByRole('img', { name: 'QR code of the room' }));
  expect(invitation).toBe(`${shown}#key=${key}`);
  expect(await streamer.content()).not.toContain(key);

  const viewer = await guests.device(PHONE);
  await viewer.goto(shown);
  await expect(viewer.getByText('Seats are by invitation')).toBeVisible();
  await expect(viewer.getByLabel('Your name')).toHaveCount(0);

  await viewer.goto(invitation);
  await viewer.reload();
  await enterName(viewer, 'Ben');
  await expect(viewer).toHaveURL(shown);
  await expect(streamer.locator('.seats')).toContainText('Ben');
});

test('the host frees an offline seat, removes a player, locks the seats and hands over', async ({
  guests,
}) => {
  const host = await guests.host();
  const teacher = await guests.device({ as: host });
  await teacher.goto(`r/${host.code}`);
  const ben = await takeSeat(await guests.device(), `r/${host.code}`, 'Ben');
  const [cy, dev] = [await guests.rival(host.code, 'Cy'), await guests.rival(host.code, 'Dev')];
  const manage = async (name: string, action: string) => {
    await button(teacher, `Manage ${name}`).click();
    await button(teacher, action).click();
  };

  await cy.disconnect();
  await manage('Cy', 'Free the seat');
  await manage('Ben', 'Remove from the room');
  await expect(ben.getByRole('heading', { name: 'The host has removed you' })).toBeVisible();
  await expect(ben.locator('.seats li')).toHaveText(['Dev']);
  await inSettings(teacher, () => choose(teacher, 'Nobody new'));
  await dev.disconnect();
  await expect(teacher.locator('.seats:not(.former) li')).toContainText('Offline');
  await manage('Dev', 'Make host');
  const question = teacher.getByRole('dialog', { name: 'Make host' });
  await expect(question).toContainText(/can’t take it back.*offline/);
  await dev.enter(host.code);
  expect(dev.room.host).toBe(host.id);
  await button(question, 'Make host').click();
  await dev.until((room) => room.host === dev.id);
  await expect(teacher.getByRole('heading', { name: 'The seats are locked' })).toBeVisible();
});

test('a name that draws nothing or looks taken is refused with the reason, and markup stays text', async ({
  guests,
}) => {
  const host = await guests.host({ maxPlayers: 3 });
  await guests.rival(host.code, 'Ana');
  const page = await guests.device();
  await page.goto(`r/${host.code}`);
  const reason = page.locator('.join').getByRole('alert');

  await enterName(page, '\u3164\u200b');
  await expect(reason).toContainText('name');
  const first = (await reason.textContent()) ?? '';
  await enterName(page, 'ANA');
  await expect(reason).not.toHaveText(first);
  expect(host.room.seats).toHaveLength(1);

  await enterName(page, '<b>Ben</b>');
  await expect(page.locator('.seats bdi')).toHaveText(['Ana', '<b>Ben</b>']);
});

test('thirty pupils on one address get in, and the next is told that the room is full', async ({
  guests,
}) => {
  const host = await guests.host();
  await Promise.all(pupilNames(29).map((name) => guests.rival(host.code, name)));
  const last = await takeSeat(await guests.device(), `r/${host.code}`, 'Ana');
  await expect(last.locator('.seats li')).toHaveCount(30);

  await last.evaluate(() => localStorage.clear());
  await last.context().clearCookies();
  await last.reload();
  await expect(last.getByRole('heading', { name: 'This room is full' })).toBeVisible();
});

test('a spectator’s reaction floats over a player’s screen, and the player can give up', async ({
  guests,
}) => {
  const { ana, host } = await anaPlaying(guests, { rivals: ['Ben'] });
  const spectator = await guests.device(PHONE);
  await spectator.goto(`r/${host.code}`);
  const floated = ana.waitForFunction(
    () => document.querySelector('.floating-reactions')?.textContent === '🔥',
  );
  await button(spectator, '🔥').tap();
  await floated;

  await button(ana, 'Players and standings').click();
  await button(ana, 'Give up this round').click();
  await button(
    ana.getByRole('dialog', { name: 'Give up this round' }),
    'Give up this round',
  ).click();
  await expect(ana.getByRole('heading', { name: 'You are out of this round' })).toBeVisible();
  await expect(ana.getByRole('dialog')).toHaveCount(0);
  await host.send('end');
  await expect(heading(spectator)).toHaveText('Nobody made it');
});

test('a player who was removed for good while offline is told so, and not offered a seat', async ({
  guests,
}) => {
  const host = await guests.host();
  const ben = await guests.rival(host.code, 'Ben');
  await ben.disconnect();
  await host.send('kick', { player: ben.id });
  const page = await guests.device({ as: ben });
  await page.goto(`r/${host.code}`);
  await expect(page.getByRole('heading', { name: 'The host has removed you' })).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveCount(0);
});

test('a host who leaves their seat keeps the room', async ({ guests }) => {
  const host = await guests.host();
  await host.send('join', { name: 'Ana' });
  await guests.rival(host.code, 'Ben');
  const ana = await guests.device({ as: host });
  await ana.goto(`r/${host.code}`);
  await button(ana, 'Players and standings').click();
  await button(ana, 'Leave my seat').click();
  const question = ana.getByRole('dialog', { name: 'Leave my seat' });
  await expect(question).toContainText('You stay the host');
  await button(question, 'Leave my seat').click();
  await expect(ana.locator('.seats li')).toHaveText(['Ben']);
  await button(ana, 'Start without me').click();
  await host.until(({ round }) => round);
});
