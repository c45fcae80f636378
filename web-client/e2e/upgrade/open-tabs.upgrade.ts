import { expect, type Page } from '@playwright/test';
import {
  boardOf,
  button,
  choose,
  guess,
  heading,
  ownRows,
  takeSeat,
  typeWord,
} from '../support/actions';
import { crossBridge } from '../support/bridge';
import { test as base, type Guests, PHONE } from '../support/fixtures';
import { ANSWER, Server } from '../support/server';

// The pages in this test are the first release's, so its labels and classes are too.

let own: Server;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const jar = process.env.TILERACE_OLD_JAR;
    if (!jar) throw new Error('Run this with scripts/upgrade-test OLD.jar');
    own = await Server.start({ jar, properties: { 'tilerace.host-grace': '1h' } });
    await use(own.url);
    await own.stop();
  },
});

function scriptOf(page: Page): Promise<string | null> {
  return page.locator('script[src]').first().getAttribute('src');
}

/** A running round, with its host playing in a browser. */
async function hostPlaying(guests: Guests, settings: object) {
  const host = await guests.host(settings);
  await host.send('join', { name: 'Ana' });
  const ana = await guests.device({ as: host });
  await ana.goto(`r/${host.code}`);
  const ben = await takeSeat(await guests.device(PHONE), `r/${host.code}`, 'Ben');
  await host.send('start');
  return { host, ana, ben };
}

test('tabs that stay open through an upgrade go on playing', async ({ guests }) => {
  const word = await hostPlaying(guests, { word: 'random' });
  const bridge = await hostPlaying(guests, { game: 'bridge', pace: 'race', bridgeLength: 3 });
  const screen = await guests.device();
  await screen.goto(`r/${word.host.code}/screen`);
  const tabs = [word.ana, word.ben, bridge.ana, bridge.ben, screen];
  await guess(word.ana, 'crane');
  await crossBridge(bridge.ana);
  const oldScript = await scriptOf(word.ana);

  await test.step('the upgrade, with a guess typed meanwhile', async () => {
    await own.kill('SIGTERM');
    await expect(word.ana.getByRole('status')).toHaveText('Reconnecting…');
    await typeWord(word.ana, 'hello');
    await own.launch();
    for (const tab of tabs) await expect(tab.getByRole('status')).toBeEmpty();
    await expect(ownRows(word.ana)).toHaveText(['crane', 'hello']);
  });

  await test.step('both rounds are played to their end', async () => {
    await typeWord(word.ben, ANSWER);
    await typeWord(word.ana, ANSWER);
    await expect(heading(word.ana)).toHaveText('Ben wins!');
    await expect(screen.getByText('Ben wins!').first()).toBeVisible();
    await crossBridge(bridge.ben);
    await expect(heading(bridge.ben)).toHaveText('Ana wins!');
  });

  await test.step('a second round of the bridge', async () => {
    await button(bridge.ana, 'Play again').click();
    await crossBridge(bridge.ben);
    await crossBridge(bridge.ana);
    await expect(heading(bridge.ana)).toHaveText('Ben wins!');
  });

  await test.step('a second word, among events that the tabs have never heard of', async () => {
    const host = await word.host.enter(word.host.code);
    const ben = host.room.seats.find(({ name }) => name === 'Ben');
    await host.send('configure', { settings: { teams: 2 } });
    await host.send('shuffleTeams');
    await host.send('rename', { player: ben?.id, name: 'Benny' });
    await host.send('setWord', { word: 'tiger' });
    await button(word.ana, 'Play again').click();
    await guess(word.ben, 'moist');
    await host.send('pause');
    await host.send('resume');
    await expect(boardOf(word.ana, 'Benny')).toBeVisible();
    await typeWord(word.ana, ANSWER);
    await typeWord(word.ben, ANSWER);
    await expect(heading(word.ben)).toHaveText('Ana wins!');
  });

  await test.step('the review, and the settings', async () => {
    await word.ben.getByRole('link', { name: 'Review' }).click();
    await expect(boardOf(word.ben, 'Benny').locator('.played')).toHaveText(['moist', ANSWER]);
    await button(bridge.ana, 'Settings').first().click();
    await choose(bridge.ana, 'Five Letters');
    await expect(bridge.ben.getByText(/^Up next: Five Letters/)).toBeVisible();
  });

  await test.step('no tab has reloaded, and one that does keeps its seat', async () => {
    for (const tab of tabs) expect(await scriptOf(tab)).toBe(oldScript);
    await word.host.send('start');
    await guess(word.ana, 'fancy');
    await word.ana.reload();
    expect(await scriptOf(word.ana), 'the two jars have different clients').not.toBe(oldScript);
    await expect(ownRows(word.ana)).toHaveText(['fancy']);
    await word.ben.goto(`r/${word.host.code}`);
    await guess(word.ben, 'azure');
  });
});
