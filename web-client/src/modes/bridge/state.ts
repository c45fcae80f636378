/** What the bridge adds to the parts of a room, as docs/protocol.md describes it. */

import type { Board, Room, Round, Seat, Settings } from '../../protocol/room';

export interface BridgeSettings extends Settings {
  bridgeLength: number;
}

export interface BridgeRound extends Round {
  settings: BridgeSettings;
}

export interface BridgeBoard extends Board {
  stepsShort?: number;
  /** Set by the page, while it holds back the result of the last step. */
  pending?: boolean;
  /** Set by the page, once it has taken the panels out of a finished walk. */
  faded?: boolean;
}

export interface BridgeSeat extends Seat {
  board?: BridgeBoard;
}

export interface BridgeRoom extends Room {
  settings: BridgeSettings;
  round?: BridgeRound;
  seats: BridgeSeat[];
}

export interface BridgeState {
  room: BridgeRoom;
  settings: BridgeSettings;
  round: BridgeRound;
  board: BridgeBoard;
}
