import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { anaPlaying, pupilNames } from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';
import type { ScriptedGuest } from '../support/scriptedGuest';

const SLOWDOWNS = [1, 4];

/** How each of the 100 plays, for about eight seconds. */
const PLAY = {
  async survival(player: ScriptedGuest, seat: number) {
    for (const step of [1, 2]) {
      await pause(seat * 10);
      // Nobody dares more than twice, so all stay in.
      await player.play('WUWD'[(seat + step) % 4]);
      await pause(4000 - seat * 10);
    }
  },
  async race(player: ScriptedGuest, seat: number) {
    await pause(seat * 15);
    for (let move = 0; move < 4; move++) {
      await player.play(player.board?.status === 'fallen' ? 'R' : 'UD'[(seat + move) % 2]);
      await pause(1500);
    }
  },
};

/** Times the page's frames, and the work of its main thread, while something happens. */
async function measure(
  page: Page,
  slowdown: number,
  during: () => Promise<unknown>,
): Promise<string> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const cpuSeconds = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN;
  };
  const recorded = await page.evaluateHandle(() => {
    const times: number[] = [];
    const record = (time: number) => times.push(time) && requestAnimationFrame(record);
    requestAnimationFrame(record);
    return times;
  });
  const before = await cpuSeconds();
  await during();
  const used = (await cpuSeconds()) - before;

  const times = await recorded.jsonValue();
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  gaps.sort((a, b) => a - b);
  const [median, p95, longest] = [0.5, 0.95, 1].map((share) =>
    gaps[Math.min(Math.floor(gaps.length * share), gaps.length - 1)].toFixed(0),
  );
  const cpu = ((1000 * used) / gaps.length).toFixed(1);
  return `${rate.toFixed(0)} frames/s, median ${median} ms, p95 ${p95} ms, longest ${longest} ms, ${cpu} ms of CPU a frame`;
}

for (const [pace, play] of Object.entries(PLAY)) {
  test(`frames on a phone, with 100 in ${pace}`, async ({ guests }) => {
    const { ana, self, rivals } = await anaPlaying(guests, {
      settings: { game: 'bridge', pace, bridgeLength: 20, maxPlayers: 100 },
      rivals: pupilNames(99),
      device: { ...PHONE, deviceScaleFactor: 2, reducedMotion: 'no-preference' },
    });
    await expect(ana.locator('.strip')).toBeVisible();
    for (const slowdown of SLOWDOWNS) {
      const figures = await measure(ana, slowdown, () => Promise.all([self, ...rivals].map(play)));
      console.log(`${pace}, slowed ${slowdown}x: ${figures}`);
    }
    if (pace !== 'race') return;
    // The server and the players take frames from any page on the same machine.
    await ana.goto('about:blank');
    const figures = await measure(ana, 4, () => Promise.all([self, ...rivals].map(play)));
    console.log(`an empty page beside a race, slowed 4x: ${figures}`);
  });
}
