import { expect, test } from 'vitest';
import type { Mode } from '../modes/mode';
import type { Racer } from '../modes/props';
import type { Board, Round } from '../protocol/room';
import { placesOf } from '../room/standings/ranking';
import { bestCall, callsBetween } from './calls';
import { afterSwap, filled } from './stage/featured';

const round = { number: 1, settings: { game: 'wordle', word: 'random' } } as Round;
const inPlace = ({ moves }: Board) => moves.at(-1)?.result?.replace(/[^C]/g, '').length ?? 0;
const mode = {
  pace: { moves: 'freely' },
  ranking: { progress: inPlace, winnings: ({ points = 0 }) => points },
  commentary: {
    moment: (board: Board) =>
      inPlace(board) === 4
        ? { key: 'close', line: (name: string) => `${name} is close` }
        : undefined,
  },
} as Pick<Mode, 'pace' | 'ranking' | 'commentary'>;
const LATER = 10_000;

function racer(name: string, results: string[] = [], board: Partial<Board> = {}): Racer {
  const moves = results.map((result) => ({ result, at: 0 }));
  return {
    ...{ id: name, name, score: 0, look: 0, me: false, host: false, away: false },
    board: { version: 0, status: 'playing', onTurn: true, tries: moves.length, moves, ...board },
  };
}

const namesOf = (racers: Racer[]) => racers.map(({ name }) => name);
const linesOf = (before: Racer[], after: Racer[]) =>
  callsBetween(before, after, round, mode).map(({ line }) => line);

test('those who are level share a place, and nobody has one while all are', () => {
  const racers = [racer('Ana', ['CCAAA']), racer('Ben', ['CCCAA']), racer('Cy', ['CCAAA'])];
  expect(Object.fromEntries(placesOf(racers, mode))).toEqual({ Ben: 1, Ana: 2, Cy: 2 });
  expect([...placesOf([racer('Ana'), racer('Ben')], mode).values()]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a board that ended unsolved holds no place, unless it has coins', () => {
  const racers = [
    racer('Ana', ['CCCCC'], { status: 'solved', rank: 1 }),
    racer('Ben', ['CCCCA'], { status: 'failed' }),
    racer('Cy', [], { status: 'failed', points: 5 }),
    racer('Di', ['CAAAA']),
  ];
  expect(Object.fromEntries(placesOf(racers, mode))).toEqual({
    Ana: 1,
    Cy: 2,
    Di: 3,
    Ben: undefined,
  });
});

test('one large board changes at a time, and the others keep their slots', () => {
  const racers = [
    racer('Ana'),
    racer('Ben', ['CAAAA']),
    racer('Cy', ['CCCAA']),
    racer('Di', ['CCAAA']),
  ];
  const first = afterSwap(filled(['Ana', 'Ben'], racers, 2, mode), racers, mode, LATER);
  const second = afterSwap(first, racers, mode, LATER);

  expect([first, second].map(namesOf)).toEqual([
    ['Cy', 'Ben'],
    ['Cy', 'Di'],
  ]);
  expect(afterSwap(second, racers, mode, LATER)).toBe(second);
});

test('a large board stays against an equal, and just after its own move', () => {
  const [ana, ben, cy] = [racer('Ana', ['PAAAA']), racer('Ben', ['APAAA']), racer('Cy', ['CCAAA'])];

  expect(afterSwap([ana], [ana, ben], mode, LATER)).toEqual([ana]);
  expect(afterSwap([ana], [ana, cy], mode, 1000)).toEqual([ana]);
});

test('a lead, a game’s own moment and a finish are each called once', () => {
  const ben = racer('Ben', ['PAAAA']);
  const close = racer('Ana', ['CCCCA']);
  const solved = racer('Ana', ['CCCCC'], { status: 'solved', rank: 1 });

  expect(linesOf([racer('Ana'), ben], [close, ben])).toEqual([
    'Ana is close',
    'Ana takes the lead',
  ]);
  expect(linesOf([close, ben], [racer('Ana', ['CCCCA', 'CCCCA']), ben])).toEqual([]);
  expect(linesOf([close, ben], [solved, ben])).toEqual(['Ana solves it, in first place!']);
});

test('a call that is no longer true is not made', () => {
  const before = [racer('Ana'), racer('Ben')];
  const leading = [racer('Ana', ['CAAAA']), racer('Ben')];
  const calls = callsBetween(before, leading, round, mode);

  expect(bestCall(calls, leading)?.line).toBe('Ana takes the lead');
  expect(bestCall(calls, [racer('Ana', ['CAAAA']), racer('Ben', ['CCAAA'])])).toBeUndefined();
});
