import {
  boardOf,
  button,
  enterName,
  guess,
  heading,
  ownRows,
  roomCodeOf,
  takeSeat,
  typeWord,
} from '../support/actions';
import { FaultyNetwork } from '../support/faultyNetwork';
import { expect, PHONE, SMALL_PHONE, test } from '../support/fixtures';
import { scanQrCode } from '../support/qr';
import { ANSWER, MISSES } from '../support/server';

test('a club ranks by tries, tells a failed member the word, and follows a member to another device', async ({
  guests,
}) => {
  const ana = await guests.device();
  await ana.goto('');
  await button(ana, 'Not online at the same time?').click();
  await button(ana, 'Start a club').click();
  await enterName(ana, 'Ana');
  await button(ana.getByRole('dialog', { name: 'Invite friends' }), 'Close').click();
  await expect(heading(ana)).toHaveText('Type a five-letter word');
  const code = roomCodeOf(ana);
  const [ben, cy] = [await guests.rival(code, 'Ben'), await guests.rival(code, 'Cy')];
  await ben.play('crane', 'hello', ANSWER);
  await expect(boardOf(ana, 'Ben').locator('.played')).toHaveText(['', '', '']);
  await expect(heading(ana), 'until a first guess').toHaveText('Type a five-letter word');

  await guess(ana, 'balsa');
  await typeWord(ana, ANSWER);
  await expect(boardOf(ana, 'Ben')).toContainText('crane');
  await expect(boardOf(ana, 'Ana').getByRole('img', { name: '1st' })).toBeVisible();
  await button(ana, 'Ana').click();
  const record = ana.locator('.club-table .record');
  await expect(record).toContainText('Streak1Best streak1Solved1/1Mean tries2');
  await expect(record.getByRole('img', { name: 'in 1: 0, in 2: 1' })).toBeVisible();

  await cy.play(...MISSES.slice(0, 6));
  const failed = await guests.device({ as: cy });
  await failed.goto(`r/${code}`);
  await expect(failed.getByRole('img', { name: `The word: ${ANSWER}` })).toBeVisible();

  await button(ana, 'Continue on another device').click();
  const phone = await guests.device(PHONE);
  await phone.goto(await scanQrCode(ana.getByRole('img', { name: 'your personal link' })));
  await button(phone, 'Continue here').tap();
  await expect(phone).toHaveURL(new RegExp(`/r/${code}$`));
  await expect(phone.getByRole('heading', { name: 'You did it!' })).toBeVisible();
});

test('a club’s next day opens on the screen of a member who is there', async ({ guests }) => {
  const host = await guests.host({ club: true, zone: 'Etc/GMT+12' });
  const ana = await takeSeat(await guests.device(), `r/${host.code}`, 'Ana');
  await guess(ana, 'crane');
  await host.send('end');
  await expect(ana.locator('.keyboard')).toBeHidden();

  // It is always a later date there.
  await host.send('configure', { settings: { zone: 'Pacific/Kiritimati' } });

  await guess(ana, 'hello');
  await expect(ownRows(ana)).toHaveText(['hello']);
});

test('at midnight a member sees how the day ended before the new board', async ({ guests }) => {
  const host = await guests.host({ club: true, zone: 'Etc/GMT+12' });
  const ana = await guests.device(SMALL_PHONE);
  const network = new FaultyNetwork();
  await network.attach(ana);
  await takeSeat(ana, `r/${host.code}`, 'Ana');
  await guess(ana, 'crane');
  await (await guests.rival(host.code, 'Ben')).play(ANSWER);

  // The page misses the moment between the two rounds, as it does at a real midnight.
  await network.goOffline(ana);
  await host.send('configure', { settings: { zone: 'Pacific/Kiritimati' } });
  await host.send('end');
  await network.goOnline(ana);

  const result = ana.getByRole('dialog', { name: 'That day is over' });
  await expect(result.getByRole('heading', { name: 'Ben wins!' })).toBeVisible();
  await expect(result.locator('.standings li')).toHaveText([/Ben1\/6/, /Ana.*Unsolved/]);
  await expect(result.getByRole('img', { name: `The word: ${ANSWER}` })).toBeVisible();
  await button(result, 'On to today').click();
  await guess(ana, 'hello');
});

test('after empty days a visitor is told that nobody has played today, and sees no dead streak', async ({
  guests,
}) => {
  const host = await guests.host({ club: true });
  const ben = await guests.rival(host.code, 'Ben');
  await ben.play(ANSWER);
  await host.send('end');

  for (const [days, streak] of [
    [1, 1],
    [3, 0],
  ]) {
    const visitor = await guests.device();
    await visitor.routeWebSocket(/\/ws$/, (socket) => {
      // The page takes the time from a snapshot. A time keeps its digits, and so the frame its length.
      socket
        .connectToServer()
        .onMessage((frame) =>
          socket.send(
            String(frame).replace(
              /(?<="snapshot","seq":\d+,"at":)\d+/,
              (at) => `${Number(at) + days * 86_400_000}`,
            ),
          ),
        );
    });
    await visitor.goto(`r/${host.code}`);
    await expect(visitor.locator('.outcome')).toContainText('Nobody has played today');
    await button(visitor, 'Ben').click();
    await expect(visitor.locator('.club-table')).toContainText(`Streak${streak}Best streak1`);
    await expect(visitor.locator('.next-step')).not.toContainText('midnight');
  }
});
