import { resolve } from 'node:path';
import { anaPlaying, boardOf, guess } from '../support/actions';
import { stopClock } from '../support/bridge';
import { expect, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('a race for the README', async ({ guests }) => {
  const { ana, rivals, host } = await anaPlaying(guests, {
    settings: { word: 'random', rounds: 3 },
    rivals: ['Ben', '민지', 'Chloé', 'Dev'],
    device: { viewport: { width: 1200, height: 700 }, deviceScaleFactor: 1.5 },
  });
  await (await guests.device()).goto(`r/${host.code}`);
  for (const word of ['crane', 'balsa', 'moist']) await guess(ana, word);
  await rivals[0].play('hello', 'fancy', 'flock');
  await rivals[2].play('azure', 'spill');
  await rivals[3].play('spill', 'crane', 'hello', 'moist');
  await rivals[1].play('moist', 'flock', ANSWER);
  await ana.keyboard.type('flo');
  await expect(boardOf(ana, '민지').getByRole('img', { name: '1st' })).toBeVisible();
  await expect(ana.getByText('1 watching')).toBeVisible();
  await ana.screenshot({ path: resolve(import.meta.dirname, '../../../docs/images/race.png') });
});

test('the bridge for the README', async ({ guests }) => {
  const { ana, self, rivals, host } = await anaPlaying(guests, {
    settings: { game: 'bridge', pace: 'survival', bridgeLength: 8 },
    rivals: ['Ben', '민지', 'Chloé', 'Dev', '준호', 'Eve', 'Finn', 'Hana'],
    device: {
      viewport: { width: 1200, height: 700 },
      deviceScaleFactor: 1.25,
      reducedMotion: 'no-preference',
    },
    prepare: (page) => page.clock.install(),
  });
  const pass = async (millis: number) => {
    // The scene's worker keeps the real time.
    await Promise.all([ana.clock.runFor(millis), ana.waitForTimeout(millis)]);
  };
  await stopClock(ana);
  for (const [step, picks] of ['UDWWWWWWW', 'WWUDUWWWW', 'WWWUUUDDD'].entries()) {
    await pass(2400);
    await Promise.all([self, ...rivals].map((player, seat) => player.play(picks[seat])));
    await host.until(({ round }) => round?.path?.length === step + 1);
    await expect(ana.locator('.scene.tense')).toBeVisible();
    if (step < 2) await pass(2500);
  }
  await ana.waitForTimeout(1000);
  await ana.clock.runFor(2100);
  await ana.waitForTimeout(200);
  const path = resolve(import.meta.dirname, '../../../docs/images/bridge.png');
  await ana.screenshot({ path, animations: 'disabled' });
});
