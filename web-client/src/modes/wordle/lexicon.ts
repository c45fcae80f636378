import type { KeyPress } from '../../ui/device/keys';
import { jamoOf, KEY_ROWS, SHIFTED, tilesOfKeys } from './korean/keys';
import { rowsOnScreen, tilesOfPress } from './language/keyboard';
import { baseLanguage } from './language/letters';
import type { Puzzle } from './state';

/** A round's puzzle, and how its words are typed. Which words exist is for the server to say. */
export interface Lexicon extends Puzzle {
  /** Every tile. */
  alphabet: string[];
  /** The letter keys of the on-screen keyboard, row by row. Each is one character. */
  keyRows: string[][];
  /** What Shift makes of the keys that it changes. */
  shifted?: Record<string, string>;
  /** The keys that a physical one stands for: none, if it is not a letter. */
  keyOf(press: KeyPress): string;
  /** A Korean key can fill two tiles. */
  tilesOf(keys: string): string;
}

export const CLASSIC: Puzzle = { language: 'en', length: 5 };

/** Takes a round, since the language and the length can change from one to the next. */
export function lexiconOf({ puzzle = CLASSIC }: { puzzle?: Puzzle }): Lexicon {
  const { keys = [] } = puzzle;
  const language = baseLanguage(puzzle.language);
  const common = { ...puzzle, language, alphabet: keys.flat() };
  if (language === 'ko')
    return { ...common, keyRows: KEY_ROWS, shifted: SHIFTED, keyOf: jamoOf, tilesOf: tilesOfKeys };
  return {
    ...common,
    keyRows: rowsOnScreen(keys),
    keyOf: (press) => tilesOfPress(press, keys, language),
    tilesOf: (typed) => typed,
  };
}
