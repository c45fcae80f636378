import type { KeyPress } from '../../ui/device/keys';
import { jamoOf, KEY_ROWS, SHIFTED, tilesOfKeys } from './korean/keys';
import type { Language, Puzzle } from './state';

/** How the words of one language are typed. Each key, and each tile, is one character. */
export interface Alphabet {
  /** The letter keys of the on-screen keyboard, row by row. */
  keyRows: [top: string[], middle: string[], bottom: string[]];
  /** What Shift makes of the keys that it changes. */
  shifted?: Record<string, string>;
  /** The key that a physical one stands for: none, if it is not a letter. */
  keyOf(press: KeyPress): string;
  /** A key can fill two tiles. */
  tilesOf(keys: string): string;
}

/** What a round's words are made of. Which words exist is for the server to say. */
export interface Lexicon extends Alphabet {
  language: Language;
  /** Tiles in a word. */
  length: number;
}

const ALPHABETS: Record<Language, Alphabet> = {
  en: {
    keyRows: [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']],
    keyOf: ({ letter }) => letter ?? '',
    tilesOf: (keys) => keys,
  },
  ko: { keyRows: KEY_ROWS, shifted: SHIFTED, keyOf: jamoOf, tilesOf: tilesOfKeys },
};

export const LANGUAGES = Object.keys(ALPHABETS) as Language[];

export const CLASSIC: Puzzle = { language: 'en', length: 5 };

export function isClassic({ language, length }: Puzzle): boolean {
  return language === CLASSIC.language && length === CLASSIC.length;
}

/** Takes a round, since the language and the length can change from one to the next. */
export function lexiconOf({ puzzle = CLASSIC }: { puzzle?: Puzzle }): Lexicon {
  return { ...ALPHABETS[puzzle.language], language: puzzle.language, length: puzzle.length };
}
