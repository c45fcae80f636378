import { anaPlaying, boardOf, button, heading } from '../support/actions';
import { otherLane } from '../support/bridge';
import { FaultyNetwork } from '../support/faultyNetwork';
import { expect, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('a review replays every board, analyses each guess, and covers today’s word for a stranger', async ({
  guests,
}) => {
  const { ana, self, rivals } = await anaPlaying(guests, { rivals: ['Ben'] });
  await self.play('crane', 'balsa');
  await rivals[0].play(ANSWER);
  await self.play(ANSWER);
  await ana.getByRole('link', { name: 'Review' }).click();
  const rows = boardOf(ana, 'Ana').locator('.played');
  await expect(rows).toHaveText(['crane', 'balsa', ANSWER]);
  await expect(ana.getByRole('article', { name: 'Ana' }).getByRole('listitem')).toHaveText([
    /crane1 → 1 word leftSkill \d+Luck \d+/,
    /balsa/,
    /Found it/,
  ]);

  await ana.getByRole('slider').fill('0');
  await expect(rows).toHaveCount(0);
  await button(ana, 'Speed: 1×').click();
  await button(ana, 'Play').click();
  await expect(rows).toHaveCount(3);
  await expect(button(ana, 'Play')).toBeVisible();

  const stranger = await guests.device();
  await stranger.goto(ana.url());
  await expect(boardOf(stranger, 'Ana').locator('.played')).toHaveText(['', '', '']);
  await expect(stranger.locator('main')).not.toContainText(ANSWER);
  await button(stranger, /^Show the word/).click();
  await expect(stranger.getByRole('article')).toHaveCount(2);
});

test('a review tells an unlucky fall from a forgotten step', async ({ guests }) => {
  const settings = { game: 'bridge', pace: 'race' };
  const { ana, self, rivals, host } = await anaPlaying(guests, { settings, rivals: ['Ben'] });
  const breaks = otherLane((await rivals[0].walkTo(1))[0]);
  await self.play(breaks, 'R', breaks);
  await ana.goto(`r/${host.code}/rounds/1`);
  await expect(heading(ana)).toHaveText('This round can’t be shown');
  await host.send('end');
  await ana.reload();
  await expect(ana.getByRole('article', { name: 'Ana' }).getByRole('listitem')).toHaveText([
    'Try 1, step 1Unlucky',
    'Try 2, step 1Forgot',
  ]);
});

test('a player who is reading a review is brought back when the next round starts', async ({
  guests,
}) => {
  const { ana, self, host } = await anaPlaying(guests);
  await self.play(ANSWER);
  await self.disconnect();
  const network = new FaultyNetwork();
  await network.attach(ana);
  await ana.goto(`r/${host.code}/rounds/1`);
  await expect.poll(() => network.received.join()).toContain('"snapshot"');
  await host.send('start');
  await expect(ana.locator('.round-bar')).toContainText('Round 2');
});

test('a review lists the few words that a guess left', async ({ guests }) => {
  // The test server has one five-letter answer, but the real list of six-letter ones.
  const host = await guests.host({ word: 'list' });
  await host.putWords('yellow');
  const self = await guests.rival(host.code, 'Ana');
  await host.send('start');
  await self.play('mellow', 'yellow');
  const ana = await guests.device({ as: self });
  await ana.goto(`r/${host.code}/rounds/1`);
  await expect(ana.locator('.still-possible b')).toHaveText(['bellow', 'fellow', 'yellow']);
});
