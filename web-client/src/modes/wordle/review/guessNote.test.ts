import { expect, test } from 'vitest';
import { explainSkill, scoresOf, stillPossible } from './guessNote';

const pluck = {
  try: 3,
  move: 'pluck',
  result: 'PPAAA',
  before: 4,
  after: 1,
  expected: 1,
  best: 'lapse',
  bestExpected: 1,
  skill: 87,
  luck: 50,
};

test.each([
  [{}, 'LAPSE leaves as few words, and could have been the answer.'],
  [{ skill: 0, try: 6 }, 'The last try needs a word that could be the answer, such as LAPSE.'],
  [{ skill: 99, before: 300, expected: 9.1, bestExpected: 9.1 }, 'LAPSE was a little better.'],
  [{ skill: 40, expected: 2.5 }, 'LAPSE leaves 1 on average; this guess leaves 2.5.'],
  [
    { skill: 40, expected: 2.5, everyday: 'place', everydayExpected: 1.2 },
    'PLACE leaves 1.2 on average; this guess leaves 2.5.',
  ],
  [{ skill: 0, before: 1 }, 'Only LAPSE was left.'],
  [{ skill: 0, before: 1, best: 'pluck' }, 'The tiles so far had ruled this word out.'],
  [{ skill: 100, best: 'pluck' }, 'No guess was better.'],
  [{ skill: 100, before: 1, best: 'pluck' }, 'No guess was better.'],
  [{ skill: 100, before: 1, best: 'pluck', result: 'CCCCC' }, 'It was the only word left.'],
])('the sentence agrees with the skill: %o', (figures, sentence) => {
  expect(explainSkill({ ...pluck, ...figures })).toBe(sentence);
});

test('the last word left is listed once, under the guess that left it', () => {
  expect(stillPossible({ ...pluck, left: ['lapse'] })).toEqual(['lapse']);
  expect(stillPossible({ ...pluck, before: 1, left: ['lapse'] })).toEqual([]);
});

test('a game’s luck leaves out the guess that had only one word to choose from', () => {
  const notes = [
    { ...pluck, skill: 70, luck: 90 },
    { ...pluck, before: 1, skill: 100 },
  ];
  expect(scoresOf(notes)).toEqual({
    skill: 85,
    luck: 90,
    summary: 'Sharp guessing. The tiles were kind.',
  });
});
