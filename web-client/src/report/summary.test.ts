import { expect, test, vi } from 'vitest';
import type { Answer } from '../protocol/room';
import { type Attempt, type BoardResult, fetchResults, type RoundResult } from './results';
import { classesOf, columnsOf, hardestOf, percentOf, pupilsOf } from './summary';
import { totalsCsv } from './totalsCsv';

// These need a page to load.
vi.mock('../connection/address', () => ({}));
vi.mock('../modes/catalogue', () => ({
  findGame: (id: string) =>
    id === 'wordle' ? { readSolution: ({ solution }: Answer) => ({ written: solution }) } : {},
}));
vi.mock('../connection/guest', () => ({
  // A room of 450 rounds, in pages of 20 as the server gives them.
  async requestAsGuest(path: string) {
    const before = Number(/before=(\d+)/.exec(path)?.[1] ?? 451);
    const numbers = Array.from(
      { length: Math.min(20, before - 1) },
      (_, back) => before - 1 - back,
    );
    return {
      rounds: numbers.map((number) => ({ number })),
      next: before > 21 ? before - 20 : undefined,
    };
  },
}));

function board(id: string, tries: number, more: Partial<BoardResult> = {}): BoardResult {
  const status = tries ? 'solved' : 'failed';
  return { id, name: id, status, tries: tries || 6, moves: [], points: tries ? 2 : 0, ...more };
}

function round(
  solution: string,
  boards: BoardResult[],
  more: Partial<RoundResult> = {},
): RoundResult {
  return { number: 1, class: 1, started: 0, game: 'wordle', solution, boards, ...more };
}

const [morning = [], afternoon = [], none] = classesOf([
  round('quick', [board('Ben', 1), board('Ana', 1), board('Bot', 0, { bot: true })]),
  round('slow', [board('Ben', 5), board('Ana', 4), board('Rude', 0, { kicked: true })]),
  round('missed', [board('Ben', 0), board('Ana', 1, { name: 'Anna' })]),
  round('quick', [board('Cy', 3)], { class: 2 }),
]);

test('the report has every round, however many there are', async () => {
  const rounds = await fetchResults('ABCDEF');
  expect([rounds.length, rounds[0].number, rounds[449].number]).toEqual([450, 1, 450]);
});

test('each class has its own rounds', () => {
  expect([morning.length, afternoon.length, none]).toEqual([3, 1, undefined]);
});

test('each pupil is tallied across the rounds, and a failure adds no tries to the mean', () => {
  expect(pupilsOf(morning)).toMatchObject([
    { id: 'Ana', name: 'Anna', played: 3, firstTime: 2, solved: 3, meanTries: 2, points: 6 },
    { id: 'Ben', name: 'Ben', played: 3, firstTime: 1, solved: 2, meanTries: 3, points: 4 },
  ]);
});

test('the hardest word is the one that fewest had right first time, and one that all had is not hard', () => {
  expect(hardestOf(columnsOf(morning)).map(({ heading }) => heading)).toEqual(['slow', 'missed']);
});

test('a word that came twice is one of the hardest, with all its attempts', () => {
  const twice = [round('slow', [board('Ana', 4)]), round('slow', [board('Ana', 1)])];
  expect(hardestOf(columnsOf(twice))).toMatchObject([{ heading: 'slow', played: 2, firstTime: 1 }]);
});

test('a game night’s bridge gives points, and leaves the marks for words alone', () => {
  const bridge = round('UDU', [board('Ana', 4)], { game: 'bridge' });
  const [ana] = pupilsOf([round('quick', [board('Ana', 1)]), bridge]);
  expect([percentOf(ana), ana.played, ana.points]).toEqual([100, 1, 4]);
  expect(pupilsOf([bridge])).toMatchObject([{ played: 1, solved: 1 }]);
});

test('homework counts the words that a pupil has not reached, unlike a lesson, and those who have not started', () => {
  const solved = (...moves: string[]): Attempt => ({
    status: 'solved',
    tries: moves.length,
    moves,
  });
  const open = (...moves: string[]): Attempt => ({ status: 'playing', tries: moves.length, moves });
  const homework = round(
    'vaca, niño',
    [
      board('Ana', 1, { words: [solved('vaca'), open()] }),
      board('Ben', 5, { words: [solved('baca', 'baka', 'baca', 'vaca'), solved('niño')] }),
      board('Cy', 1, { words: [open('baca'), open()] }),
    ],
    {
      challenge: true,
      words: [{ solution: 'vaca' }, { solution: 'niño' }],
      notStarted: [{ id: 'D', name: 'Dev' }],
    },
  );
  expect(pupilsOf([homework]).map((pupil) => [pupil.started, percentOf(pupil)])).toEqual([
    [true, 50],
    [true, 50],
    [true, 0],
    [false, undefined],
  ]);
  expect(pupilsOf([{ ...homework, challenge: false }]).map(percentOf)[0]).toBe(100);
  expect(hardestOf(columnsOf([homework]))).toMatchObject([
    {
      heading: 'vaca',
      played: 3,
      firstTime: 1,
      mistakes: [
        ['baca', 2],
        ['baka', 1],
      ],
    },
  ]);
});

test('the totals have a row for each pupil, where no part of a name is a formula', () => {
  const rounds = [
    round('harvest', [board('=1+1', 1, { team: 2 }), board('민지, "J"', 0), board('x;=1+1;', 0)]),
    round('무지개', [board('=1+1', 4, { team: 2 })]),
  ];
  vi.stubGlobal('navigator', { language: 'es-ES' });
  expect(totalsCsv(rounds)).toContain('"Blue team";50;2;2;2,5;4;1;4');
  vi.stubGlobal('navigator', { language: 'es-MX' });
  const [headings, ...rows] = totalsCsv(rounds).trimEnd().split('\r\n');
  expect(headings).toBe(
    '\uFEFF"Name","Team","Right first time (%)","Played","Solved","Mean tries","Points","harvest","무지개"',
  );
  expect(rows).toEqual([
    `"'=1+1","Blue team",50,2,2,2.5,4,1,4`,
    `"x;'=1+1;",,0,1,0,,0,"X",`,
    '"민지, ""J""",,0,1,0,,0,"X",',
  ]);
});
