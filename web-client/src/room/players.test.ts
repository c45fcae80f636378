import { expect, test } from 'vitest';
import { fold } from '../protocol/fold';
import { playersOf } from './players';
import { byScore, byStanding, placesByScore, podiumOf } from './standings/ranking';
import { statusInWords } from './standings/status';
import { hasCompany } from './view';

const seat = (id: string, board = {}, score = 0) => ({
  id,
  name: id,
  score,
  board: { status: 'playing', moves: [{ move: 'crane', result: 'AAPAA', at: 1 }], ...board },
});
const room = {
  host: 'ana',
  online: ['ana'],
  seats: [seat('ana'), seat('ben'), { ...seat('bot'), bot: true }],
};

test('one rival’s move gives one new player, so one board is drawn again', () => {
  const before = playersOf(room, 'ana', false);
  const after = playersOf(
    fold(room, { type: 'moved', seq: 1, seats: [seat('ben', { tries: 2 })] }),
    'ana',
    false,
  );
  expect(after.filter((player) => !before.includes(player)).map(({ id }) => id)).toEqual(['ben']);
});

test('a person who is not connected is away, and a bot never is', () => {
  expect(playersOf(room, undefined, false).map(({ away }) => away)).toEqual([false, true, false]);
});

test('a cover takes the letters and leaves the tiles', () => {
  expect(playersOf(room, undefined, true)[0].board?.moves).toEqual([{ result: 'AAPAA', at: 1 }]);
  expect(playersOf(room, undefined, false)[0].board?.moves[0].move).toBe('crane');
});

test('solvers lead by rank, then the furthest who can still play, then those who are out', () => {
  const racers = [
    seat('out', { status: 'failed', standing: [0, -37] }),
    seat('quit', { status: 'quit', standing: [0] }),
    seat('behind', { standing: [1, -46, 9] }),
    seat('second', { status: 'solved', rank: 2 }),
    seat('ahead', { standing: [1, -37, 2] }),
    seat('first', { status: 'solved', rank: 1 }),
  ];
  const order = byStanding(racers);
  expect(order.map(({ id }) => id)).toEqual(['first', 'second', 'ahead', 'behind', 'out', 'quit']);
});

test('equal totals share a place, and no points earn none', () => {
  const places = byScore([seat('c', {}, 2), seat('a', {}, 5), seat('b', {}, 5), seat('d', {}, 0)]);
  expect(places.map(({ place, player }) => `${place}${player.id}`)).toEqual(['1a', '1b', '3c']);
});

test('the podium has everybody who shares one of the first three places', () => {
  const steps = (...scores: number[]) =>
    podiumOf(byScore(scores.map((score, n) => seat(`p${n}`, {}, score)))).map(
      ({ place, players }) => `${place}: ${players.length}`,
    );

  expect(steps(5, 5, 5, 5, 5, 1)).toEqual(['1: 5']);
  expect(steps(9, 8, 7, 7, 1)).toEqual(['1: 1', '2: 1', '3: 2']);
});

test('the last one standing is told by their place, since they may have solved nothing', () => {
  const won = { status: 'solved', rank: 1 };
  expect([statusInWords({ ...won, past: [] }), statusInWords(won)]).toEqual(['1st', 'solved']);
});

test('points for taking part make nobody first', () => {
  const places = (...seats: object[]) => [...placesByScore(seats).values()];
  const [ana, ben] = [seat('ana', {}, 1), seat('ben', {}, 1)];
  expect(places(ana, ben, seat('idle'))).toEqual([undefined, undefined]);
  expect(places(ana, ben, seat('cy', {}, 4))).toEqual([1, 2, 2]);
  expect(places(ana, seat('idle'))).toEqual([1]);
  expect(places(seat('ana', { rank: 1 }, 2), seat('ben', { rank: 1 }, 2))).toEqual([1, 1]);
});

test('bots are no company, but a person in a seat, a host and a watcher are', () => {
  const [ana, ben, bot] = room.seats;
  const company = (changes: object) => {
    const changed = { ...room, seats: [ana, bot], watching: 0, ...changes };
    return hasCompany({ room: changed, players: playersOf(changed, 'ana', false) });
  };
  expect(company({})).toBe(false);
  expect(company({ seats: [ana, { ...ben, left: true }] })).toBe(false);
  expect([{ seats: [ana, ben] }, { host: 'cy' }, { watching: 1 }].map(company)).toEqual([
    true,
    true,
    true,
  ]);
});
