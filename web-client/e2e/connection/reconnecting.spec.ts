import type { Page } from '@playwright/test';
import {
  anaPlaying,
  boardOf,
  button,
  guess,
  heading,
  ownRows,
  playToday,
  roomCodeOf,
  takeSeat,
  typeWord,
} from '../support/actions';
import { FaultyNetwork } from '../support/faultyNetwork';
import { expect, PHONE, test } from '../support/fixtures';

/** Routes the page through the faulty network, and lets the test move the page's clock on. */
function withFakeClockOn(network: FaultyNetwork) {
  return (page: Page) => Promise.all([network.attach(page), page.clock.install()]);
}

async function comeBackAfter(page: Page, network: FaultyNetwork, millis: number): Promise<void> {
  await network.goOffline(page);
  await expect(page.getByRole('status')).toHaveText('Reconnecting…');
  await page.clock.fastForward(millis);
  await network.goOnline(page);
}

test('after 90 s in another app the seat and rows are there, and a resent guess counts once', async ({
  guests,
}) => {
  const network = new FaultyNetwork();
  const { ana, self } = await anaPlaying(guests, {
    rivals: ['Ben'],
    device: PHONE,
    prepare: withFakeClockOn(network),
  });
  await guess(ana, 'crane');
  network.toPage = false;
  await typeWord(ana, 'hello');
  await self.until(() => self.board?.tries === 2);

  await comeBackAfter(ana, network, 90_000);
  await guess(ana, 'moist');
  await expect(ownRows(ana)).toHaveText(['crane', 'hello', 'moist']);
  expect(network.sent.filter((frame) => frame.includes('hello'))).toHaveLength(2);
  await expect(ana.locator('dialog, .join, .toast p')).toHaveCount(0);
});

test('a lone host who leaves for two minutes still has the room', async ({ guests }) => {
  const network = new FaultyNetwork();
  const ana = await guests.device(PHONE);
  await withFakeClockOn(network)(ana);
  await ana.goto('');
  await button(ana, 'Play with friends').first().tap();
  await expect(ana.locator('.lobby')).toBeVisible();
  await takeSeat(ana, ana.url(), 'Ana');

  await comeBackAfter(ana, network, 120_000);
  await guests.rival(roomCodeOf(ana), 'Ben');
  await expect(ana.locator('.seats li')).toHaveText([/Ana.*Host/, /Ben/]);
  await expect(button(ana, 'Start the game')).toBeVisible();
});

test('a silent network shows "reconnecting" within 25 s, and no move as accepted', async ({
  guests,
}) => {
  const network = new FaultyNetwork();
  const { ana, self } = await anaPlaying(guests, { prepare: withFakeClockOn(network) });
  network.silence();
  await ana.clock.pauseAt(await ana.evaluate(() => Date.now() + 5000));
  await ana.clock.runFor(20_000);
  await expect(ana.getByRole('status')).toHaveText('Reconnecting…');

  await ana.clock.resume();
  await typeWord(ana, 'crane');
  await expect(ana.locator('.own-board .waiting')).toHaveText('crane');
  await expect(ownRows(ana)).toHaveCount(0);
  expect(self.board?.tries).toBe(0);
  await comeBackAfter(ana, network, 0);
  await expect(ownRows(ana)).toHaveText(['crane']);
});

test('two tabs of one guest are one seat, both live, and closing one changes nothing', async ({
  guests,
}) => {
  const host = await guests.host();
  const first = await takeSeat(await guests.device(), `r/${host.code}`, 'Ana');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await host.send('start');
  await guess(first, 'crane');
  await guess(second, 'hello');
  await expect(ownRows(first)).toHaveText(['crane', 'hello']);

  await first.close();
  await guess(second, 'moist');
  await host.until(({ seats }) => seats[0].board?.tries === 3);
  expect(host.room.seats).toHaveLength(1);
  await host.until(({ online, seats }) => online.includes(seats[0].id));
});

test('a device whose clock is fast, and is then set, shows a 30 s turn as 30 s', async ({
  guests,
}) => {
  const host = await guests.host({ pace: 'turns', turnSeconds: 30 });
  const ana = await guests.device();
  // The page's clock stands still, so the first reading stays on show however slow the test is.
  await ana.addInitScript(() => {
    const fast = Date.now() + 5 * 60_000;
    Date.now = () => fast;
    performance.now = () => 0;
  });
  await guests.rival(host.code, 'Ben');
  await guests.rival(host.code, 'Cy');
  await host.send('configure', { settings: { countdownSeconds: 10 } });
  await host.send('start');
  await ana.goto(`r/${host.code}`);
  await expect(ana.getByRole('timer')).toHaveText('0:30');

  const untilStart = Number(await ana.locator('.countdown b').textContent());
  await ana.evaluate((seconds) => {
    const setBack = Date.now() - 3_600_000;
    Date.now = () => setBack;
    performance.now = () => seconds * 1000;
  }, untilStart + 10);
  await expect(ana.getByRole('timer')).toHaveText(/^0:2[01]$/);
});

test('friends in Seoul and Los Angeles play one word, under one date and zone, across a midnight', async ({
  guests,
}) => {
  const seoul = await guests.device({ timezoneId: 'Asia/Seoul' });
  await seoul.goto('');
  await playToday(seoul);
  await guess(seoul, 'fancy');
  const angeles = await guests.device({ timezoneId: 'America/Los_Angeles' });
  await angeles.clock.install();
  await takeSeat(angeles, seoul.url(), 'Ben');
  const { round } = await (await seoul.request.get(`api/rooms/${roomCodeOf(seoul)}`)).json();
  const date = new Date(round.startsAt).toLocaleDateString('en', {
    month: 'short',
    day: 'numeric',
    timeZone: 'Asia/Seoul',
  });

  await angeles.clock.setSystemTime(Date.now() + 24 * 3_600_000);
  await guess(angeles, 'fancy');
  await expect(seoul.locator('.round-bar')).toContainText(`${date} ·`);
  await expect(angeles.locator('.round-bar')).toContainText(`${date} (Seoul)`);
  await expect(boardOf(seoul, 'Ben').locator('.correct, .present')).toHaveClass([
    /correct/,
    /present/,
  ]);
});

test('when pages load and WebSockets don’t, the page says so', async ({ guests }) => {
  const host = await guests.host();
  const page = await guests.device();
  // Aimed at a plain page of the same server, the handshake fails as it does without Upgrade.
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(address: string) {
        super(address.replace(/ws$/, 'icon.svg'));
      }
    };
  });
  await page.goto(`r/${host.code}`);
  await expect(heading(page)).toHaveText('The live connection is blocked');
  await expect(page.locator('main')).toContainText('Upgrade');
});
