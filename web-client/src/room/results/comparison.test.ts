import { expect, test } from 'vitest';
import { comparison } from './comparison';

const results = { solved: { 2: 1, 3: 4, 4: 4 }, failed: 2 };

test.each([
  ['solved', 2, { kind: 'beat', percent: 100, players: 10 }],
  ['solved', 3, { kind: 'beat', percent: 60, players: 10 }],
  ['failed', 6, { kind: 'solved', percent: 81, players: 11 }],
] as const)('%s in %i', (status, tries, expected) => {
  expect(comparison(results, { status, tries })).toEqual(expected);
});

test('nothing is said until the server tells the results', () => {
  expect(comparison({ solved: {}, failed: 0 }, { status: 'solved', tries: 3 })).toBeUndefined();
});
