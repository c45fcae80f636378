import type { Entry, ListedWord } from './wordList';

/** The entries whose tick the author has changed, by `keysOf`. */
export type Ticks = Record<string, boolean>;

/** They stay the same when another line is split, and tell a line's repeated words apart. */
function keysOf(entries: Entry[]): string[] {
  const counts = new Map<string, number>();
  return entries.map(({ line, text }) => {
    const key = `${line} ${text}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key} ${counts.get(key)}`;
  });
}

export interface Ticked extends Entry {
  key: string;
  ticked: boolean;
}

/** A word in another script stays in the list, since a change of language can bring it into play. */
export function withTicks(entries: Entry[], ticks: Ticks): Ticked[] {
  const keys = keysOf(entries);
  return entries.map((entry, index) => {
    const key = keys[index] ?? '';
    const usual = !entry.reason || entry.reason === 'letters';
    return { ...entry, key, ticked: entry.word !== undefined && (ticks[key] ?? usual) };
  });
}

/** Only one of two equal words can be in a list, so ticking one unticks the other. */
export function toggled(entries: Ticked[], entry: Ticked): Ticks {
  const same = entries.filter(({ word }) => word?.toLowerCase() === entry.word?.toLowerCase());
  const others = entry.ticked ? [] : same.map(({ key }) => [key, false]);
  return { ...Object.fromEntries(others), [entry.key]: !entry.ticked };
}

export function tickedWords(entries: Ticked[]): ListedWord[] {
  return entries.flatMap(({ word, meaning, ticked }) => (word && ticked ? { word, meaning } : []));
}

export function playableCount(entries: Ticked[]): number {
  return entries.filter(({ ticked, reason }) => ticked && reason !== 'letters').length;
}
