/** What the word game adds to the parts of a room, as docs/protocol.md describes it. */

import type {
  Answer,
  Board,
  Finished,
  Move,
  Room,
  Round,
  Seat,
  Settings,
} from '../../protocol/room';

declare module '../../protocol/messages' {
  interface Commands {
    setWord: { word: string; hint?: string };
  }
}

/** A language that the server has words of. */
export type BundledLanguage = 'en' | 'es' | 'ko';

export interface WordSettings extends Settings {
  word: 'daily' | 'random' | 'list' | 'set';
  language: string;
  accents: boolean;
  wordLength: number;
  wordCount: number;
  dictionary: 'wide' | 'strict' | 'any';
  hardMode: boolean;
  hints: boolean;
  /** The audience's seat gets a word of its own. */
  wordEach: boolean;
}

/** The kind of word that a round hides. A round without one hides five English letters. */
export interface Puzzle {
  language: string;
  /** Every accented letter is a tile of its own. */
  accents?: boolean;
  length: number;
  /** In a phrase, how many tiles come before each gap. */
  breaks?: number[];
  /** A space, hyphen or apostrophe for each break. */
  gaps?: string;
  /** The keyboard, as rows of tiles. */
  keys?: string[][];
  hint?: string;
}

export interface WordAnswer extends Answer {
  /** The solution as it is written, where that differs from its tiles. */
  spelling?: string;
  meaning?: string;
}

export interface WordRound extends Round, Partial<WordAnswer> {
  settings: WordSettings;
  puzzle?: Puzzle;
  /** In a race on several words. It is less than the setting if the list is shorter. */
  wordCount?: number;
}

export interface Guess extends Move {
  /** The guess as it is written: with its accents, or as Korean syllables. */
  spelling?: string;
}

export interface PastWord extends Finished, Partial<WordAnswer> {
  /** In a replay, until the board moves again. */
  moves?: Guess[];
}

export interface WordBoard extends Board, Partial<WordAnswer> {
  moves: Guess[];
  pickSpelling?: string;
  /** With several words: which one it is on, from 1, and for its own player what kind that is. */
  word?: number;
  puzzle?: Puzzle;
  past?: PastWord[];
  thinkingMillis?: number;
  /** The listed answers that still fit, for a watcher who is shown every move. */
  wordsLeft?: number;
}

export interface WordSeat extends Seat {
  /** A word that they set is waiting for its round. */
  wordReady?: boolean;
}

/** How many words of its own a room has. The words themselves are secret. */
interface OwnWords {
  listSize: number;
  /** Words of the list that have not been played. */
  listLeft: number;
  /** Words set by guests that have not been played. */
  waiting: number;
  /** One of those is the host's, who may have no seat to show it. */
  hostReady?: boolean;
}

export interface WordRoom extends Room {
  settings: WordSettings;
  round?: WordRound;
  seats: WordSeat[];
  words?: OwnWords;
}

export interface WordState {
  room: WordRoom;
  settings: WordSettings;
  round: WordRound;
  board: WordBoard;
}
