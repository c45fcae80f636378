import { anaPlaying, button, typeWord } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('a series goes on by itself, ends on a podium of totals, and starts again from zero', async ({
  guests,
}) => {
  const { ana, host, rivals } = await anaPlaying(guests, {
    settings: { rounds: 2, pauseSeconds: 2 },
    rivals: ['Ben'],
  });
  await expect(ana.locator('.round-bar')).toContainText('Round 1 of 2');
  await rivals[0].play(ANSWER);
  await typeWord(ana, ANSWER);

  await expect(ana.locator('.round-bar')).toContainText('Round 2 of 2');
  await rivals[0].send('resign');
  await typeWord(ana, ANSWER);
  await expect(ana.getByText('Final standings')).toBeVisible();
  await expect(ana.locator('.podium li')).toHaveText(['Ana1st3 pts', 'Ben2nd2 pts']);

  await host.send('start');
  await expect(ana.locator('.round-bar')).toContainText('Round 1 of 2');
  await expect(ana.locator('.standings')).not.toContainText('pts');
});

test('changing Rounds in a pause keeps the totals', async ({ guests }) => {
  const host = await guests.host({ rounds: 2, pauseSeconds: 120 });
  await host.send('join', { name: 'Ana' });
  const ben = await guests.rival(host.code, 'Ben');
  await host.send('start');
  await ben.play(ANSWER);
  await host.send('end');
  const ana = await guests.device({ as: host });
  await ana.goto(`r/${host.code}`);
  await expect(ana.getByText(/Next round in \d+/)).toBeVisible();
  await button(ana, 'Settings').click();
  await ana.getByLabel('Rounds').first().selectOption('5');
  await button(ana, 'Done').click();
  await button(ana, 'Start now').click();
  await expect(ana.locator('.round-bar')).toContainText('Round 2 of 5');
  await expect(ana.locator('.standings li', { hasText: 'Ben' })).toContainText('2 pts');
});
