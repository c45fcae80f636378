import { button, heading, inDialog, typeWord } from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('one tap plans a night, which is reordered, asks for a word, and ends on one podium', async ({
  guests,
}) => {
  const host = await guests.host();
  await host.send('join', { name: 'Ana' });
  const ben = await guests.rival(host.code, 'Ben');
  const [ana, overlay] = [await guests.device({ ...PHONE, as: host }), await guests.device()];
  await Promise.all([ana.goto(`r/${host.code}`), overlay.goto(`r/${host.code}/overlay`)]);
  await button(ana, 'Game night').tap();
  await expect(ana.locator('.lineup')).toContainText(/About 1[4-7] minutes/);

  await inDialog(ana, 'Reorder', async () => {
    await button(ana, 'Earlier: Glass Bridge · Survival').tap();
    await button(ana, 'Remove: Hidden Word · Race').tap();
    const rounds = ana.locator('.playlist > li');
    while ((await rounds.count()) > 2) await button(rounds.last(), /^Remove/).tap();
  });
  await expect(ana.locator('.lineup ol > li')).toHaveText([/Survival/, /A friend’s word/]);

  await button(ana, 'Start the game').tap();
  await host.until(({ round }) => round);
  await host.send('resign');
  await button(ana.locator('.call-panel'), 'Up').tap();
  await host.until(() => host.board?.pick === 'U');
  await ben.play('W');
  await expect(ana.locator('.call-panel')).toContainText(/[01] of 1 right/);
  await host.send('end');
  for (const page of [ana, overlay])
    await expect(page.locator('.up-next h2')).toHaveText(/A friend’s word · Double points/);
  await expect(ana.getByLabel('Your secret word')).toBeInViewport();

  await ben.send('setWord', { word: ANSWER });
  await button(ana, 'Start now').tap();
  await typeWord(ana, ANSWER);
  await expect(heading(ana)).toHaveText('Ana and Ben tie!');
  await expect(overlay.locator('.leaderboard li')).toHaveText([/Ana\+23 pts/, /Ben\+23 pts/]);
});
