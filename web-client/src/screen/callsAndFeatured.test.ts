import { expect, test } from 'vitest';
import type { Mode } from '../modes/mode';
import type { Racer } from '../modes/props';
import type { Board, Round } from '../protocol/room';
import { placesOf } from '../room/standings/ranking';
import { bestCall, callsBetween } from './calls';
import { leaders } from './stage/featured';

const round = { number: 1, settings: { game: 'wordle', word: 'random' } } as Round;
const inPlace = ({ moves }: Board) => moves.at(-1)?.result?.replace(/[^C]/g, '').length ?? 0;
const mode = {
  pace: { moves: 'freely' },
  commentary: {
    moment: (board: Board) =>
      inPlace(board) === 4
        ? { key: 'close', line: (name: string) => `${name} is close` }
        : undefined,
  },
} as Pick<Mode, 'pace' | 'commentary'>;

function racer(name: string, results: string[] = [], board: Partial<Board> = {}): Racer {
  const moves = results.map((result) => ({ result, at: 0 }));
  return {
    ...{ id: name, name, score: 0, look: 0, me: false, host: false, away: false },
    board: {
      ...{ version: 0, status: 'playing', onTurn: true, tries: moves.length, moves },
      standing: [1, results.at(-1)?.replace(/[^C]/g, '').length ?? 0],
      ...board,
    },
  };
}

const namesOf = (racers: Racer[]) => racers.map(({ name }) => name);
const linesOf = (before: Racer[], after: Racer[]) =>
  callsBetween(before, after, round, mode).map(({ line }) => line);

test('those who are level share a place, and nobody has one while all are', () => {
  const racers = [racer('Ana', ['CCAAA']), racer('Ben', ['CCCAA']), racer('Cy', ['CCAAA'])];
  expect(Object.fromEntries(placesOf(racers))).toEqual({ Ben: 1, Ana: 2, Cy: 2 });
  expect([...placesOf([racer('Ana'), racer('Ben')]).values()]).toEqual([undefined, undefined]);
});

test('ranks come first, and a board holds a place only if the server says so', () => {
  const racers = [
    racer('Ana', ['CCCCC'], { status: 'solved', rank: 1 }),
    racer('Ben', ['CCCCA'], { status: 'failed', standing: [0, 4] }),
    racer('Cy', [], { status: 'failed', standing: [1, 5] }),
    racer('Di', ['CAAAA']),
  ];
  expect(Object.fromEntries(placesOf(racers))).toEqual({
    Ana: 1,
    Cy: 2,
    Di: 3,
    Ben: undefined,
  });
});

test('the leaders are shown large at once, and one that stays keeps its slot', () => {
  const [ana, ben, cy] = [racer('Ana'), racer('Ben', ['CCAAA']), racer('Cy')];
  const others = [racer('Di', ['CCCAA']), racer('Eve', ['CAAAA']), racer('Flo', ['CAAAA'])];

  const shown = leaders([ana, ben, cy], [ana, ben, cy, ...others], 3);

  expect(namesOf(shown)).toEqual(['Di', 'Ben', 'Eve']);
  expect(namesOf(leaders(others.slice(2), [ana, ...others.slice(1)], 1))).toEqual(['Flo']);
});

test('a first place is no longer called once somebody has taken it away', () => {
  const solved = (rank: number) => [racer('Ana', ['CCCCC'], { status: 'solved', rank })];
  const calls = callsBetween([racer('Ana')], solved(1), round, mode);

  expect([solved(1), solved(2)].map((racers) => bestCall(calls, racers)?.kind)).toEqual([
    'win',
    undefined,
  ]);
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
  expect(linesOf([close, ben], [solved, ben])).toEqual(['Ana makes it, in first place!']);
});

test('a call that is no longer true is not made', () => {
  const before = [racer('Ana'), racer('Ben')];
  const leading = [racer('Ana', ['CAAAA']), racer('Ben')];
  const calls = callsBetween(before, leading, round, mode);

  expect(bestCall(calls, leading)?.line).toBe('Ana takes the lead');
  expect(bestCall(calls, [racer('Ana', ['CAAAA']), racer('Ben', ['CCAAA'])])).toBeUndefined();
});
