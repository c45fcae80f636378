import { expect, test } from 'vitest';
import { playableCount, type Ticks, tickedWords, toggled, withTicks } from './ticks';
import type { Entry } from './wordList';

const ENTRIES: Entry[] = [
  { line: 1, text: 'London,Londres', word: 'London', meaning: 'Londres', reason: 'title' },
  { line: 2, text: 'banco', word: 'banco', meaning: 'bank' },
  { line: 3, text: 'Banco', word: 'Banco', meaning: 'bench', reason: 'duplicate' },
  { line: 4, text: 'дом', word: 'дом', reason: 'letters' },
  { line: 5, text: 'x', reason: 'short' },
];

function afterTapping(...lines: number[]) {
  let ticks: Ticks = {};
  for (const line of lines) {
    const entries = withTicks(ENTRIES, ticks);
    for (const entry of entries.filter((one) => one.line === line))
      ticks = { ...ticks, ...toggled(entries, entry) };
  }
  return withTicks(ENTRIES, ticks);
}

const meaningsAfter = (...lines: number[]) =>
  tickedWords(afterTapping(...lines)).map(({ word, meaning }) => meaning ?? word);

test('a word in another script is kept, but not counted as playable', () => {
  expect(meaningsAfter()).toEqual(['bank', 'дом']);
  expect(playableCount(afterTapping())).toBe(1);
});

test('a heading can be ticked and a word unticked, but what is no word stays out', () => {
  expect(meaningsAfter(1, 2, 5)).toEqual(['Londres', 'дом']);
});

test('ticking a duplicate takes it in place of the first', () => {
  expect(meaningsAfter(3)).toEqual(['bench', 'дом']);
});
