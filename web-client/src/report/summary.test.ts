import { expect, test } from 'vitest';
import type { BoardResult, RoundResult } from './results';
import { classesOf, hardestOf, pupilsOf } from './summary';
import { totalsCsv } from './totalsCsv';

function board(id: string, tries: number, more: Partial<BoardResult> = {}): BoardResult {
  return {
    id,
    name: id,
    status: tries ? 'solved' : 'failed',
    tries: tries || 6,
    points: tries ? 2 : 0,
    ...more,
  };
}

function round(solution: string, boards: BoardResult[], cleared = false): RoundResult {
  return { number: 1, started: 0, game: 'wordle', solution, cleared, boards };
}

const first = [
  round('quick', [board('Ben', 2), board('Ana', 1), board('Bot', 0, { bot: true })]),
  round('slow', [board('Ben', 5), board('Ana', 4), board('Rude', 0, { kicked: true })]),
  round('missed', [board('Ben', 0), board('Ana', 1, { name: 'Anna' })], true),
];
const [morning = [], afternoon = [], none] = classesOf([
  ...first,
  round('quick', [board('Cy', 3)], true),
]);

test('a class ends where the seats were cleared', () => {
  expect([morning.length, afternoon.length, none]).toEqual([3, 1, undefined]);
});

test('each pupil is tallied across the rounds, and a failure adds no tries to the mean', () => {
  expect(pupilsOf(morning)).toEqual([
    { id: 'Ana', name: 'Anna', played: 3, solved: 3, meanTries: 2, points: 6 },
    { id: 'Ben', name: 'Ben', played: 3, solved: 2, meanTries: 3.5, points: 4 },
  ]);
});

test('the hardest word is the one that fewest solved, and then the one that took most tries', () => {
  expect(hardestOf(morning).map(({ solution }) => solution)).toEqual(['missed', 'slow', 'quick']);
});

test('the totals have a row for each pupil, where a name is never a formula', () => {
  const rounds = [
    round('harvest', [board('=1+1', 2, { team: 2 }), board('민지, "J"', 0)]),
    round('무지개', [board('=1+1', 3, { team: 2 })]),
  ];
  expect(totalsCsv(rounds, ['harvest', '무지개']).split('\r\n')).toEqual([
    '\uFEFF"Name","Team","Played","Solved","Mean tries","Points","harvest","무지개"',
    `"'=1+1","Blue team",2,2,2.5,4,2,3`,
    '"민지, ""J""",,1,0,,0,"X",',
    '',
  ]);
});
