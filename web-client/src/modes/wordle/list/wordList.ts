import { requestAsGuest } from '../../../connection/guest';

export interface ListedWord {
  word: string;
  meaning?: string;
}

export interface Skipped {
  line: number;
  text: string;
  reason: string;
}

/** What a table's second column holds. */
export type SecondColumn = 'words' | 'meanings';

/** What the server made of a text. `second` is there if the text has a second column. */
export interface Reading {
  words: ListedWord[];
  skipped: Skipped[];
  second?: SecondColumn;
}

export const MOST_BYTES = 512 * 1024;

/** The server reads the bytes, so a file goes as it is, in whatever encoding. */
export function putWords(code: string, content: Blob, second?: SecondColumn): Promise<Reading> {
  return requestAsGuest(`rooms/${code}/words${second ? `?second=${second}` : ''}`, content);
}

export async function fetchWords(code: string): Promise<ListedWord[]> {
  return (await requestAsGuest<Reading>(`rooms/${code}/words`)).words;
}

/** A table that reads back as the same words. Without a header, its first word might be taken for one. */
export function asTable(words: ListedWord[]): string {
  const cell = (text: string) =>
    /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const rows = words.map(({ word, meaning = '' }) => `${word}\t${cell(meaning)}`);
  return ['word\tmeaning', ...rows].join('\n');
}
