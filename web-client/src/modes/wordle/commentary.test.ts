import { expect, test } from 'vitest';
import { commentary } from './commentary';
import type { WordBoard, WordRound } from './state';

function board(results: string[], wordsLeft?: number): WordBoard {
  const moves = results.map((result) => ({ result, at: 0 }));
  return { version: 0, status: 'playing', onTurn: true, tries: moves.length, moves, wordsLeft };
}

test.each([
  [board(['CCACC']), 'random', 'Ana has one letter to go'],
  [board(['CCAAC']), 'random', undefined],
  [board(Array(5).fill('CCACC')), 'random', 'Ana is on the last try'],
  [board(['CCAAC'], 1), 'random', 'Only one word fits Ana’s board'],
  [board(['CCAAC'], 1), 'list', undefined],
])('moment %#', (shown, word, line) => {
  expect(commentary.moment(shown, { settings: { word } } as WordRound)?.line('Ana')).toBe(line);
});
