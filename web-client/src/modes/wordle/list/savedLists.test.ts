import { beforeEach, expect, test, vi } from 'vitest';
import { MOST_LISTS, nameFor, savedLists, saveList } from './savedLists';

const wordsOf = (...words: string[]) => words.map((word) => ({ word }));

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});

test('the suggested name never overwrites another list, and is the old one for the same words', () => {
  saveList({ name: 'Week 1', words: wordsOf('apple') });
  expect(nameFor(wordsOf('pear'), 'Week 1')).toBe('Week 1 (2)');
  expect(nameFor(wordsOf('apple'), 'download')).toBe('Week 1');
  expect(nameFor(wordsOf('fig', 'plum', 'lime', 'kiwi'))).toBe('fig, plum, lime');
});

test('past the limit a new list is refused and none is lost, but a saved one can be replaced', () => {
  for (let week = 1; week <= MOST_LISTS; week++) saveList({ name: `Week ${week}`, words: [] });
  expect(saveList({ name: 'One more', words: [] })).toBe(false);
  expect(saveList({ name: 'Week 1', words: wordsOf('apple') })).toBe(true);
  expect(savedLists()).toHaveLength(MOST_LISTS);
  expect(savedLists()[0]).toEqual({ name: 'Week 1', words: wordsOf('apple') });
});

test('a list that would overfill the browser’s storage is refused', () => {
  expect(saveList({ name: 'Huge', words: wordsOf('a'.repeat(2_000_000)) })).toBe(false);
  expect(savedLists()).toEqual([]);
});
