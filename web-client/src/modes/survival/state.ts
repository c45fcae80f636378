/** What Survival adds to the bridge's parts of a room, as docs/protocol.md describes it. */

import type { BridgeBoard, BridgeRoom, BridgeRound, BridgeSettings } from '../bridge/state';

export interface SurvivalSettings extends BridgeSettings {
  lives: number;
}

export interface SurvivalRound extends BridgeRound {
  settings: SurvivalSettings;
  /** The panels that have held so far. */
  path: string;
  /** The points at stake on the next step. */
  pot?: number;
}

export interface SurvivalBoard extends BridgeBoard {
  lives: number;
  points?: number;
  /** The panels that its player has called since going out. */
  calls?: { made: number; right: number };
}

export interface SurvivalState {
  room: BridgeRoom;
  settings: SurvivalSettings;
  round: SurvivalRound;
  board: SurvivalBoard;
}
