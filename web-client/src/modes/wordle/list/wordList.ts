import { requestAsGuest } from '../../../connection/guest';

export interface ListedWord {
  word: string;
  meaning?: string;
}

export interface WordList {
  name: string;
  language: string;
  words: ListedWord[];
}

/** A row of a list, or one of the words in it. It has a `word` if it could be played in some language. */
export interface Entry extends Partial<ListedWord> {
  line: number;
  text: string;
  /** Why it is left out. */
  reason?: string;
  /** It has letters that the chosen language has not. */
  foreign?: boolean;
}

/** How a list is laid out, as the server read it or as its author says. */
interface Layout {
  wordColumn?: number;
  meaningColumn?: number;
  second?: 'words' | 'meanings';
  alternate?: boolean;
}

export interface Choices extends Layout {
  /** The lines whose spaces separate words. */
  split?: number[] | 'all';
}

export interface Preview extends Layout {
  entries: Entry[];
  columns: { number: number; sample: string[] }[];
  /** Those that suit the foreign entries. */
  languages: string[];
}

export const MOST_BYTES = 512 * 1024;

/** The byte-order mark tells the server that it is UTF-8. */
export const asFile = (text: string) => new Blob(['\ufeff', text]);

/** The form that is read with no guessing, a word on each line. */
export function asExactFile(words: ListedWord[]): Blob {
  const rows = words.map(({ word, meaning }) => JSON.stringify({ word, meaning }));
  return asFile(`[${rows.join(',\n')}]`);
}

/** The server reads the bytes, so a file goes as it is, in whatever encoding. */
export function previewList(content: Blob, language: string, choices: Choices): Promise<Preview> {
  const given = Object.entries({ language, ...choices }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return requestAsGuest(`words/preview?${query}`, content, { method: 'POST' });
}

export async function putWords(code: string, words: ListedWord[]): Promise<void> {
  await requestAsGuest(`rooms/${code}/words`, asExactFile(words));
}

export async function fetchWords(code: string): Promise<ListedWord[]> {
  return (await requestAsGuest<{ words: ListedWord[] }>(`rooms/${code}/words`)).words;
}

/** Rows as a spreadsheet copies them. */
export function asCells(rows: string[][]): string {
  const cell = (text: string, _: number, row: string[]) => {
    const line = text.replace(/[\t\r\n]+/g, ' ');
    return row.length > 1 && line.startsWith('"') ? `"${line.replaceAll('"', '""')}"` : line;
  };
  return rows.map((row) => row.map(cell).join('\t')).join('\n');
}

/** For editing by hand. Without a header, the first word might be taken for one. */
export function asTable(words: ListedWord[]): string {
  return asCells([['word', 'meaning'], ...words.map(({ word, meaning = '' }) => [word, meaning])]);
}
