import { saved } from '../../../state/saved';
import type { ListedWord } from './wordList';

export interface SavedList {
  name: string;
  language?: string;
  words: ListedWord[];
}

export const MOST_LISTS = 100;
/** Well under the five million or so that a browser stores for a site. */
const MOST_CHARACTERS = 2_000_000;
export const LONGEST_NAME = 60;

const lists = saved<SavedList[]>('wordLists', []);

/** The latest first. */
export const savedLists = lists.read;

/** Replaces any list of the same name. Returns false, and changes nothing, if there is no space. */
export function saveList(list: SavedList): boolean {
  const all = [list, ...savedLists().filter(({ name }) => name !== list.name)];
  if (all.length > MOST_LISTS || JSON.stringify(all).length > MOST_CHARACTERS) return false;
  lists.write(all);
  return true;
}

export function deleteList(name: string): void {
  lists.write(savedLists().filter((list) => list.name !== name));
}

function hasSameWords(list: SavedList, words: ListedWord[]): boolean {
  return JSON.stringify(list.words) === JSON.stringify(words);
}

/** The name that these words are saved under, or else one that would overwrite no other list. */
export function nameFor(words: ListedWord[], title?: string): string {
  const all = savedLists();
  const same = all.find((list) => hasSameWords(list, words));
  if (same) return same.name;
  const firstWords = words.slice(0, 3).map(({ word }) => word);
  const wanted = (title || firstWords.join(', ')).slice(0, LONGEST_NAME - ' (100)'.length);
  let name = wanted;
  for (let copy = 2; all.some((list) => list.name === name); copy++) name = `${wanted} (${copy})`;
  return name;
}
