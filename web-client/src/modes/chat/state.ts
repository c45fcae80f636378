/** What a stream's chat adds to the parts of a room, as docs/protocol.md describes it. */
import type { Guess, WordBoard, WordRoom, WordRound, WordSettings } from '../wordle/state';

declare module '../../protocol/messages' {
  interface Commands {
    ban: { user: string };
    unban: { user: string };
    resetTable: { table: keyof Tables };
  }
}

export interface ChatRow extends Pick<Guess, 'spelling'> {
  name: string;
  move: string;
  result: string;
}

export interface Place {
  letter?: string;
  /** The letter was a hint. */
  given?: boolean;
  /** Letters of the word that were tried here, and belong elsewhere. */
  not: string[];
}

export interface SharedBoard {
  /** The latest guesses, the earliest first. */
  rows: ChatRow[];
  places: Place[];
  /** The best mark of each letter that has been tried. */
  letters: Record<string, string>;
  solver?: string;
}

export interface ChatRound extends WordRound {
  chat?: SharedBoard;
}

export interface Leader {
  place: number;
  name: string;
  points: number;
}

export type Tables = Record<'stream' | 'allTime', Leader[]>;

export interface ChatRoom extends WordRoom {
  round?: ChatRound;
  chatTables?: Tables;
}

export interface ChatState {
  room: ChatRoom;
  settings: WordSettings;
  round: ChatRound;
  board: WordBoard;
}
