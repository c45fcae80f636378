import { expect, test } from 'vitest';
import { describeGuess, emojiGrid, knownLetters, triesUsed } from './tiles';

const guess = (move: string | undefined, result: string) => ({ move, result, at: 0 });

test('the spare A of BALSA does not grey out the A key', () => {
  const known = knownLetters([guess('balsa', 'APPAA')]);
  expect(Object.fromEntries(known)).toEqual({
    b: 'absent',
    a: 'present',
    l: 'present',
    s: 'absent',
  });
});

test('a key that was in place stays so after a worse guess, and hidden guesses tell nothing', () => {
  const known = knownLetters([
    guess('flock', 'CCCAA'),
    guess('hello', 'AAPAP'),
    guess(undefined, 'CCCCC'),
  ]);
  expect([known.get('l'), known.get('o'), known.get('t')]).toEqual([
    'correct',
    'correct',
    undefined,
  ]);
});

test('a shared grid has a row for every try, a missed one too, and no letters', () => {
  const moves = [guess('balsa', 'APPAA'), guess(undefined, '-'), guess('float', 'CCCCC')];
  expect(emojiGrid({ moves }, 5)).toBe('⬜🟨🟨⬜⬜\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩');
});

test.each([
  [guess('fancy', 'CPAAA'), /^F in place, A elsewhere, N not in the word/],
  [guess(undefined, 'CPAAA'), /^in place, elsewhere, not in the word/],
  [guess(undefined, '-'), /^lost to the clock$/],
  [{ ...guess('ㄱㅏㅂㅏㅇ', 'CAAAP'), spelling: '가방' }, /^가방: ㄱ in place, ㅏ not in the word/],
  [{ at: 0 }, /^a hidden guess$/],
])('%o is read out as far as it may be seen', (move, words) => {
  expect(describeGuess(move)).toMatch(words);
});

test.each([
  ['playing', 0, '0/6'],
  ['solved', 3, '3/6'],
  ['failed', 6, 'X/6'],
  ['failed', 2, 'Unsolved'],
  ['failed', 0, 'No guess'],
  ['quit', 0, 'No guess'],
])('a board that is %s after %i tries reads "%s"', (status, tries, words) => {
  expect(triesUsed({ status, tries })).toBe(words);
});
