import { setTimeout as pause } from 'node:timers/promises';
import type { Page, Worker } from '@playwright/test';
import { anaPlaying, pupilNames } from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';
import type { ScriptedGuest } from '../support/scriptedGuest';

const SLOWDOWN = 4;

/** How each of the 100 plays, for about eight seconds. */
const PLAY = {
  async survival(player: ScriptedGuest, seat: number) {
    for (const step of [1, 2]) {
      await pause(seat * 10);
      // Whoever is on the last life only waits, so all stay in.
      await player.play(player.board?.lives === 1 ? 'W' : 'WUWD'[(seat + step) % 4]);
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

/** Records a thread's animation frames until `stop`. It runs in the page, or in the scene's worker. */
function recordFrames() {
  const times: number[] = [];
  let request = 0;
  const record = (time: number) => {
    times.push(time);
    request = requestAnimationFrame(record);
  };
  request = requestAnimationFrame(record);
  return { times, stop: () => cancelAnimationFrame(request) };
}

/**
 * Chromium's slowdown leaves workers alone. This stretches each of the worker's frames as it would,
 * from the first callback until the picture has been handed over, by spinning for the rest.
 */
function slowFrames(slowdown: number) {
  const request = requestAnimationFrame;
  const { port1, port2 } = new MessageChannel();
  let startedAt: number | undefined;
  port1.onmessage = () => {
    const until = (startedAt ?? 0) + (performance.now() - (startedAt ?? 0)) * slowdown;
    while (performance.now() < until);
    startedAt = undefined;
  };
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      if (startedAt === undefined) port2.postMessage(null);
      startedAt ??= performance.now();
      callback(time);
    });
}

/** The page has another worker, for the connection's heartbeats. */
function sceneWorker(page: Page): Worker {
  const worker = page.workers().find((one) => one.url().includes('/assets/worker-'));
  if (!worker) throw new Error('The scene has no worker');
  return worker;
}

function summary(times: number[]): string {
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  gaps.sort((a, b) => a - b);
  const [median, p95, longest] = [0.5, 0.95, 1].map((share) =>
    gaps[Math.min(Math.floor(gaps.length * share), gaps.length - 1)].toFixed(0),
  );
  return `${rate.toFixed(0)} frames/s, median ${median} ms, p95 ${p95} ms, longest ${longest} ms`;
}

/** Times the frames of the page and of the scene's worker while something happens. */
async function measure(page: Page, during: () => Promise<unknown>): Promise<string> {
  const recordings = [
    await page.evaluateHandle(recordFrames),
    await sceneWorker(page).evaluateHandle(recordFrames),
  ];
  await during();
  const [own, scene] = await Promise.all(
    recordings.map((one) =>
      one.evaluate(({ times, stop }) => {
        stop();
        return times;
      }),
    ),
  );
  return `\n  page  ${summary(own)}\n  scene ${summary(scene)}`;
}

for (const [pace, play] of Object.entries(PLAY)) {
  test(`frames on a phone, with 100 in ${pace}`, async ({ guests }) => {
    const { ana, self, rivals } = await anaPlaying(guests, {
      settings: { game: 'bridge', pace, bridgeLength: 20, maxPlayers: 100 },
      rivals: pupilNames(99),
      device: { ...PHONE, deviceScaleFactor: 2, reducedMotion: 'no-preference' },
    });
    await expect(ana.locator('.strip')).toBeVisible();
    const everybodyPlays = () => Promise.all([self, ...rivals].map(play));
    console.log(`${pace}, at full speed: ${await measure(ana, everybodyPlays)}`);

    const devtools = await ana.context().newCDPSession(ana);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    console.log(`${pace}, under Chromium's slowdown: ${await measure(ana, everybodyPlays)}`);

    await sceneWorker(ana).evaluate(slowFrames, SLOWDOWN);
    console.log(`${pace}, with the worker slowed too: ${await measure(ana, everybodyPlays)}`);
  });
}
