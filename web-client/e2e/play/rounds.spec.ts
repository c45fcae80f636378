import type { Page } from '@playwright/test';
import {
  anaPlaying,
  boardOf,
  button,
  guess,
  heading,
  ownRows,
  takeSeat,
  typeWord,
} from '../support/actions';
import { crossBridge } from '../support/bridge';
import { expect, type Guests, PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

/** Two players and a spectator, each in a browser of their own. */
async function twoPlayersAndSpectator(guests: Guests, settings: object) {
  const host = await guests.host(settings);
  const room = `r/${host.code}`;
  const [ana, ben, spectator] = await Promise.all([
    guests.device(),
    guests.device(PHONE),
    guests.device(),
  ]);
  await Promise.all([spectator.goto(room), takeSeat(ana, room, 'Ana')]);
  await takeSeat(ben, room, 'Ben');
  const start = async (pace: string) => {
    await host.send('configure', { settings: { pace } });
    await host.send('start');
    for (const page of [ana, ben, spectator])
      await expect(page.locator('.round-bar')).toBeVisible();
  };
  return { host, ana, ben, spectator, start };
}

async function expectHeadlines(pages: Page[], headlines: string[]): Promise<void> {
  for (const [index, page] of pages.entries())
    await expect(heading(page)).toHaveText(headlines[index]);
}

test('two players and a spectator finish Hidden Word at every pace', async ({ guests }) => {
  const { ana, ben, spectator, start } = await twoPlayersAndSpectator(guests, { word: 'random' });
  const everybody = [ana, ben, spectator];

  await test.step('race: rivals see tiles, not letters', async () => {
    await start('race');
    await guess(ana, 'balsa');
    for (const page of [ben, spectator]) {
      await expect(boardOf(page, 'Ana').locator('.present')).toHaveCount(2);
      await expect(boardOf(page, 'Ana')).not.toContainText('balsa');
    }
    await typeWord(ben, ANSWER);
    await expect(boardOf(ben, 'Ana')).toContainText('balsa');
    await expect(heading(ana)).toHaveText('Ben did it!');
    await typeWord(ana, ANSWER);
    await expectHeadlines(everybody, ['Ben wins!', 'You win!', 'Ben wins!']);
    await expect(spectator.locator('.podium li')).toHaveText([/Ben1st/, /Ana2nd/]);
  });

  await test.step('turns: rows come in the order played', async () => {
    await start('turns');
    await expectHeadlines(everybody, ['Your turn', 'Ana’s turn', 'Ana’s turn']);
    await expect(ana).toHaveTitle(/Your turn/);
    await expect(ben).not.toHaveTitle(/Your turn/);
    await guess(ana, 'crane');
    await guess(ben, 'hello');
    await guess(ana, 'moist');
    await expect(spectator.locator('.turn-log').getByRole('listitem')).toHaveText([
      'Anacrane',
      'Benhello',
      'Anamoist',
      'Ben',
    ]);
    await expect(button(ben, 'T, in place')).toBeVisible();
    await typeWord(ben, ANSWER);
    await expectHeadlines(everybody, ['Ben wins!', 'You win!', 'Ben wins!']);
  });

  await test.step('lockstep: a pick shows its author the word, and nobody the result', async () => {
    await start('lockstep');
    await typeWord(ana, ANSWER);
    await expect(boardOf(spectator, 'Ana')).toContainText('has picked');
    await expect(heading(ana)).toHaveText('Waiting for Ben');
    await expect(ana.locator('.own-board .waiting')).toHaveText(ANSWER);
    await expect(ownRows(ana)).toHaveCount(0);
    await expect(boardOf(ben, 'Ana')).not.toContainText(ANSWER);
    await guess(ben, 'crane');
    await typeWord(ben, ANSWER);
    await expectHeadlines(everybody, ['You win!', 'Ana wins!', 'Ana wins!']);
  });
});

test('two players and a spectator finish the bridge at every pace', async ({ guests }) => {
  const { host, ana, ben, spectator, start } = await twoPlayersAndSpectator(guests, {
    game: 'bridge',
    bridgeLength: 3,
  });
  for (const pace of ['race', 'turns', 'lockstep']) {
    await test.step(pace, async () => {
      await start(pace);
      await expect(spectator.locator('.strip')).toBeVisible();
      await Promise.all([crossBridge(ana), crossBridge(ben)]);
      await host.until(({ round }) => round?.state === 'over');
      const way = [...(host.room.round?.solution ?? '')].map((lane) =>
        lane === 'U' ? 'Up' : 'Down',
      );
      for (const page of [ana, ben, spectator]) {
        await expect(
          page.getByRole('img', { name: `The way across: ${way.join(', ')}` }),
        ).toBeVisible();
      }
      const winner = host.room.seats.find(({ board }) => board?.rank === 1);
      await expect(heading(spectator)).toContainText(winner?.name ?? 'a winner');
    });
  }
});

test('a refused word shakes, says why, and costs no try; hard mode holds after a reload', async ({
  guests,
}) => {
  const { ana } = await anaPlaying(guests, { settings: { hardMode: true } });
  await typeWord(ana, 'flo');
  await expect(ana.getByRole('alert')).toHaveText('A guess needs five letters.');
  await typeWord(ana, 'zz');
  await expect(ana.getByRole('alert')).toContainText(/dictionary|word list/);
  await expect(ana.locator('.refused')).toHaveText('flozz');
  for (let letter = 0; letter < 5; letter++) await ana.keyboard.press('Backspace');

  await guess(ana, 'balsa');
  await expect(ownRows(ana).locator('.tile')).toHaveClass([
    /absent/,
    /present/,
    /present/,
    /absent/,
    /absent/,
  ]);
  await expect(button(ana, 'A, elsewhere')).toBeVisible();
  await ana.reload();
  await typeWord(ana, 'crane');
  await expect(ana.getByRole('alert')).toContainText(/hard mode/i);
  await expect(ownRows(ana)).toHaveCount(1);

  await button(ana, 'How to play').click();
  await expect(ana.getByRole('dialog')).toContainText('only the first A of BALSA');
});
