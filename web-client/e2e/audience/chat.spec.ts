import type { Page } from '@playwright/test';
import { button, copyWith } from '../support/actions';
import { test as base, expect, type Guests, SMALL_PHONE } from '../support/fixtures';
import { ANSWER } from '../support/server';
import { LocalTwitch } from '../support/twitch';

const OBS = { viewport: { width: 1280, height: 720 } };

const test = base.extend<object, { twitch: LocalTwitch }>({
  twitch: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const twitch = await LocalTwitch.start('mina_plays');
      await use(twitch);
      twitch.stop();
    },
    { scope: 'worker' },
  ],
  browser: [
    async ({ playwright, twitch }, use) => {
      const browser = await playwright.chromium.launch(twitch.launchOptions);
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
});

test.describe.configure({ mode: 'default' });

async function setUp(guests: Guests): Promise<{ streamer: Page; address: string }> {
  const streamer = await guests.device();
  await streamer.goto('');
  await button(streamer, 'Set up a stream').click();
  await streamer.getByLabel('Your Twitch channel').fill('twitch.tv/Mina_Plays');
  const { pathname, search, hash } = new URL(await copyWith(streamer, 'Copy the address for OBS'));
  return { streamer, address: pathname + search + hash };
}

async function overlayAt(guests: Guests, address: string): Promise<Page> {
  const overlay = await guests.device(OBS);
  await overlay.goto(address);
  return overlay;
}

test('a chat plays through two overlays and a lost connection, with no other page open', async ({
  guests,
  twitch,
}) => {
  const { streamer, address } = await setUp(guests);
  const key = address.replace(/.*=/, '');
  expect(await streamer.content()).not.toContain(key);
  await streamer.close();
  const [overlay, second] = [await overlayAt(guests, address), await overlayAt(guests, address)];
  for (const page of [overlay, second])
    await expect(page.getByRole('status').first()).toHaveText('Connected to mina_plays’s chat');
  await expect(overlay.locator('.chat-headline')).toContainText('Guess the 5-letter word in chat');

  twitch.say('Ana', 'what a stream');
  twitch.say('Ana', '!crane');
  await expect(overlay.locator('.chat-rows li')).toHaveText(['craneAna']);
  expect(await overlay.content()).not.toContain(key);
  expect(twitch.heard.filter((line) => /^(PASS|PRIVMSG)/.test(line))).toEqual([]);
  await second.close();

  twitch.ping();
  await expect.poll(() => twitch.heard.at(-1)).toMatch(/^PONG :?tmi.twitch.tv/);
  for (const interrupt of [() => twitch.askToReconnect(), () => twitch.dropConnections()]) {
    interrupt();
    await expect.poll(() => twitch.joined).toBe(1);
  }
  twitch.say('<b>Ben', ANSWER);
  await expect(overlay.locator('.chat-headline')).toContainText('<b>Ben got it!');
  await expect(overlay.locator('.chat-table').first()).toContainText('<b>Ben10');
  await expect(overlay.locator('.chat-board')).toBeInViewport({ ratio: 1 });

  await overlay.goto(address.replace(/overlay.*/, 'rounds/1'));
  await expect(overlay.locator('.replay .chat-rows li')).toHaveText(['float<b>Ben', 'craneAna']);
  await expect(overlay.getByRole('heading', { level: 2 })).toHaveText(['<b>Ben got it!']);
});

test('a watcher guesses on the page and is banned, and an overlay says why it can’t read', async ({
  guests,
  twitch,
}) => {
  const { streamer, address } = await setUp(guests);
  const overlay = await overlayAt(guests, address.replace('mina_plays', 'nobody'));
  await expect(overlay.locator('.chat-status')).toContainText('Can’t read nobody’s chat');
  const watcher = await guests.device(SMALL_PHONE);
  await watcher.goto(streamer.url());
  await expect(watcher.locator('.chat-headline')).toContainText('Guess the');

  await watcher.getByLabel('Your guess').fill('crane');
  await watcher.keyboard.press('Enter');
  const name = String(await streamer.locator('.chat-rows bdi').textContent());
  await expect(watcher.locator('form')).toContainText(`You play as ${name}`);
  await streamer.getByText('Bans and tables').click();
  await streamer.getByLabel('Name to ban').fill(name);
  await button(streamer, 'Ban').click();
  await expect(button(streamer, `Unban ${name}`)).toBeVisible();
  await expect(watcher.locator('.chat-rows li')).toHaveCount(0);

  await streamer.getByText('Another chat, or your own bot').click();
  await button(streamer, 'Renew the key').click();
  await streamer.getByRole('dialog').getByRole('button', { name: 'Renew the key' }).click();
  await expect(streamer.locator('.toast')).toContainText('renewed');
  await overlay.goto(address);
  await expect(overlay.locator('.chat-status')).toContainText('Copy the address again');
  expect(twitch.joined).toBe(0);
});

test('a streamer plays against the chat’s votes, through the same address', async ({
  guests,
  twitch,
}) => {
  const { streamer, address } = await setUp(guests);
  const overlay = await overlayAt(guests, address);
  // The test server knows only one word of five letters, and a word each needs two.
  await button(streamer, 'Stop').click();
  await button(streamer, 'Game settings').click();
  await streamer.getByRole('radio', { name: '6', exact: true }).click();
  await button(streamer, 'Done').click();
  await streamer.getByRole('radio', { name: 'Streamer against chat' }).click();
  await expect(streamer.locator('.seats li')).toHaveCount(2);
  await button(streamer, 'Start the game').click();
  await expect(streamer.locator('.keyboard')).toBeVisible();
  await expect(streamer.locator('.countdown')).toBeHidden();
  await expect(overlay.locator('.chat-status')).toHaveText('Type your vote in chat');

  twitch.say('Ana', 'planet');
  twitch.say('Ben', '!planet');

  await expect(overlay.locator('.ballot li')).toHaveText(['PLANET 2']);
  await expect(streamer.locator('.round-bar')).toContainText('2 viewers have voted');
});
