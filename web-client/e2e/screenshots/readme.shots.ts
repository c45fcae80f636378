import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { anaPlaying, guess } from '../support/actions';
import { stopClock } from '../support/bridge';
import { type DeviceOptions, expect, type Guests, PHONE, test } from '../support/fixtures';
import { ScriptedGuest } from '../support/scriptedGuest';
import { ANSWER } from '../support/server';

const RIVALS = ['Ben', '민지', 'Chloé', 'Dev'];
const SHARP_PHONE: DeviceOptions = {
  ...PHONE,
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
};

function image(name: string): string {
  return resolve(import.meta.dirname, '../../../docs/images', name);
}

async function dismissExplanation(page: Page): Promise<void> {
  await expect(page.locator('.first-time')).toBeVisible();
  await expect(async () => {
    await page.keyboard.press('Escape');
    expect(await page.locator('.first-time').count()).toBe(0);
  }).toPass();
}

async function race(guests: Guests): Promise<Buffer> {
  const { ana, rivals } = await anaPlaying(guests, {
    settings: { word: 'random', rounds: 3 },
    rivals: RIVALS,
    device: SHARP_PHONE,
  });
  for (const word of ['crane', 'balsa', 'moist']) await guess(ana, word);
  await rivals[0].play('hello', 'fancy', 'flock');
  await rivals[2].play('azure', 'spill');
  await rivals[3].play('spill', 'crane', 'hello', 'moist');
  await rivals[1].play('moist', 'flock', ANSWER);
  await ana.keyboard.type('flo');
  await expect(ana.locator('.round-bar')).toContainText('민지');
  return ana.screenshot();
}

/** A room on the host's list, in which the list's one word is known to the script. */
async function playingOn(guests: Guests, list: string, settings: object, device: DeviceOptions) {
  const host = await guests.host({ word: 'list', ...settings });
  await host.putWords(list);
  await host.send('join', { name: 'Ana' });
  const rivals = [];
  for (const name of RIVALS) rivals.push(await guests.rival(host.code, name));
  const ana = await guests.device({ as: host, ...SHARP_PHONE, ...device });
  await ana.goto(`r/${host.code}`);
  await host.send('start');
  await expect(ana.locator('.own-board')).toBeVisible();
  return { ana, host, rivals };
}

async function battle(guests: Guests): Promise<Buffer> {
  const dark = { colorScheme: 'dark' } as const;
  const { ana, rivals } = await playingOn(guests, 'storm', { pace: 'battle' }, dark);
  for (const word of ['raise', 'count', 'sport']) await guess(ana, word);
  const hunter = await ana.locator('.fight-rival bdi').first().textContent();
  await rivals[RIVALS.indexOf(hunter ?? '')].play('store', 'storm');
  await expect(ana.locator('.fight-news')).toContainText('hit you');
  await ana.keyboard.type('st');
  return ana.screenshot();
}

async function inKorean(guests: Guests): Promise<Buffer> {
  const settings = { language: 'ko', hints: true };
  const list = '수박\t여름에 먹는 크고 둥근 과일';
  const { ana, host, rivals } = await playingOn(guests, list, settings, { locale: 'ko' });
  await dismissExplanation(ana);
  await rivals[0].play('사랑');
  await rivals[1].play('호박', '수업');
  await rivals[3].play('구름');
  await host.play('가을', '호박');
  await expect(ana.locator('.own-board .tiles.played')).toHaveCount(2);
  return ana.screenshot();
}

async function bridge(guests: Guests): Promise<Buffer> {
  const { ana, self, rivals, host } = await anaPlaying(guests, {
    settings: { game: 'bridge', pace: 'survival', bridgeLength: 8 },
    rivals: RIVALS,
    device: { ...SHARP_PHONE, colorScheme: 'dark', reducedMotion: 'no-preference' },
    prepare: (page) => page.clock.install(),
  });
  const pass = async (millis: number) => {
    // The scene's worker keeps the real time.
    await Promise.all([ana.clock.runFor(millis), ana.waitForTimeout(millis)]);
  };
  await dismissExplanation(ana);
  await stopClock(ana);
  for (const [step, picks] of ['UDWWW', 'WWUDW', 'WUUDD'].entries()) {
    await pass(2400);
    await Promise.all([self, ...rivals].map((player, seat) => player.play(picks[seat])));
    await host.until(({ round }) => round?.path?.length === step + 1);
    await expect(ana.locator('.scene.tense')).toBeVisible();
    if (step < 2) await pass(2500);
  }
  await ana.waitForTimeout(1000);
  await ana.clock.runFor(2100);
  await ana.waitForTimeout(200);
  return ana.screenshot({ animations: 'disabled' });
}

async function sideBySide(page: Page, phones: Buffer[]): Promise<void> {
  const style = `div { display: flex; gap: 20px; width: max-content }
    img { width: 390px; border: 8px solid #34334f; border-radius: 32px }`;
  const pictures = phones.map(
    (png) => `<img src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await page.setViewportSize({ width: 1800, height: 900 });
  await page.setContent(`<style>${style}</style><div>${pictures.join('')}</div>`);
  await page.locator('div').screenshot({ path: image('phones.png'), omitBackground: true });
}

test('four phones', async ({ guests, page }) => {
  const phones = [];
  for (const game of [race, battle, inKorean, bridge]) phones.push(await game(guests));
  await sideBySide(page, phones);
});

test('a teacher’s marks', async ({ guests, server }) => {
  const words: Record<string, [meaning: string, ...misspellings: string[]]> = {
    receive: ['to be given something', 'recieve', 'receeve'],
    separate: ['apart from the others', 'seperate', 'separete'],
    island: ['land with water all around', 'ilsand', 'islend'],
    calendar: ['a chart of days and months', 'calender', 'calandar'],
    rhythm: ['a pattern of beats', 'rythym', 'rhithm'],
  };
  // How often each pupil misspells each of those words. The last one has not started.
  const slips = { Amara: '00000', Ben: '11002', Chloé: '01000', Dev: '11011', Lucía: '01010' };
  const names = [...Object.keys(slips), 'Omar'];
  const host = await guests.host({
    challenge: true,
    rivalsSee: 'nothing',
    word: 'list',
    wordCount: 5,
    hints: true,
  });
  const list = Object.entries(words).map(([word, [meaning]]) => `${word}\t${meaning}`);
  await host.putWords(list.join('\n'));
  const pins = Object.fromEntries(names.map((name, index) => [name, `AAAAA${index + 2}`]));
  await host.putRoster(pins);
  await host.send('start');
  const headers = { Authorization: `Bearer ${host.token}` };
  const results = await fetch(`${server}api/rooms/${host.code}/results`, { headers });
  const order: { solution: string }[] = (await results.json()).running.words;
  for (const [name, counts] of Object.entries(slips)) {
    const pupil = await (await ScriptedGuest.create(server)).enter(host.code);
    await pupil.send('join', { pin: pins[name] });
    for (const { solution } of order) {
      const count = Number(counts[Object.keys(words).indexOf(solution)]);
      await pupil.play(...words[solution].slice(1, 1 + count), solution);
    }
    await pupil.disconnect();
  }
  const teacher = await guests.device({ as: host, viewport: { width: 1200, height: 1000 } });
  await teacher.goto(`r/${host.code}/report`);
  await expect(teacher.locator('.mistakes').first()).toBeVisible();
  await teacher.screenshot({ path: image('marks.png') });
});

test('a stream’s overlay', async ({ guests, server }) => {
  const host = await guests.host({ pace: 'chat', word: 'list', turnSeconds: 30, pauseSeconds: 3 });
  await host.putWords('plant');
  await host.send('start');
  const overlay = await guests.device({ viewport: { width: 900, height: 750 } });
  await overlay.goto(`r/${host.code}/overlay`);
  const chat = async (guesses: Record<string, string>) => {
    for (const [user, text] of Object.entries(guesses)) {
      await fetch(`${server}api/rooms/${host.code}/chat`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${host.token}` },
        body: JSON.stringify({ messages: [{ user, text }] }),
      });
      await expect(overlay.locator('.chat-board')).toContainText(user);
    }
  };
  await chat({ kiwi: 'paint', juno_tv: 'plots', mina_plays: 'plant' });
  await host.until(({ round }) => round?.number === 2);
  await chat({ pixelfox: 'house', dev99: 'brick', 민지: 'train', owl42: 'meant' });
  await chat({ ben_b: 'slate', marta: 'clamp', tofu: 'giant' });
  // The overlay is transparent, and this stands in for the stream behind it.
  await overlay.evaluate(() => {
    document.documentElement.style.background = '#5640e8';
    document.body.style.translate = '0 52px';
  });
  await overlay.screenshot({ path: image('overlay.png') });
});
