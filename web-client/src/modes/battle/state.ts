/** What Battle adds to the word game's parts of a room, as docs/protocol.md describes it. */

import type { Racer } from '../props';
import type { WordBoard, WordRoom, WordRound, WordSettings } from '../wordle/state';

export interface BattleSettings extends WordSettings {
  lifeSeconds: number;
}

export interface BattleRound extends WordRound {
  settings: BattleSettings;
}

/** A clock ran out, so long into the round. */
interface Fall {
  by?: string;
  millis: number;
}

export interface BattleBoard extends WordBoard {
  /** Present while the player stands. */
  lifeEndsAt?: number;
  suddenDeathAt?: number;
  down?: boolean;
  ringPlace: number;
  target?: string;
  gainMillis?: number;
  hit?: { by: string; count: number };
  falls: Fall[];
}

export interface BattleState {
  room: WordRoom & { settings: BattleSettings };
  settings: BattleSettings;
  round: BattleRound;
  board: BattleBoard;
}

export type Fighter = Racer<BattleState>;
