import type { ComponentChildren } from 'preact';
import type { MoveInput } from '../connection/moveQueue';
import type { RoomConnection } from '../connection/roomConnection';
import type { Board, Room, Round, Seat, Settings } from '../protocol/room';

/** The parts of a room that a mode adds fields to. The pages know them without those fields. */
export interface ModeState {
  room: Room;
  settings: Settings;
  round: Round;
  board: Board;
}

/** A seat, with what this viewer's screen adds to it. */
export interface Player extends Seat {
  /** Chooses the avatar's colour and shape. */
  look: number;
  me: boolean;
  host: boolean;
  /** Not connected to the room. */
  away: boolean;
}

/** A player with a board in the round. */
export interface Racer<S extends ModeState = ModeState> extends Player {
  board: S['board'];
}

export interface OverviewProps<S extends ModeState = ModeState> {
  racers: Racer<S>[];
  round: S['round'];
  /** The player whom the viewer has chosen to follow. */
  followed?: string;
}

export interface PlayProps<S extends ModeState = ModeState> extends OverviewProps<S> {
  me: Racer<S>;
  moves: MoveInput;
}

export interface PlayOnProps<S extends ModeState = ModeState> {
  board: S['board'];
  round: S['round'];
  connection: RoomConnection;
}

export interface FinaleProps<S extends ModeState = ModeState> extends OverviewProps<S> {
  /** The room's. */
  code: string;
}

export interface BoardProps<S extends ModeState = ModeState> {
  board: S['board'];
  /** From `setupOf`. Read only what stays the same through a round. */
  setup: Pick<S['round'], 'settings'> & Partial<S['round']>;
}

export interface FieldsProps<S extends ModeState = ModeState> {
  room: S['room'];
  /** The room's settings, with the changes that are not confirmed yet. */
  settings: S['settings'];
  /** Whether the room's format lets the host choose this setting. */
  offers(name: keyof S['settings']): boolean;
  change(fields: Partial<S['settings']>): void;
}

export interface PreparationProps<S extends ModeState = ModeState> {
  room: S['room'];
  me?: Player;
  hosting: boolean;
  owning: boolean;
  connection: RoomConnection;
}

export interface StreamProps<S extends ModeState = ModeState> {
  room: S['room'];
  connection: RoomConnection;
}

export interface OwnPageProps<S extends ModeState = ModeState> extends StreamProps<S> {
  hosting: boolean;
  owning: boolean;
  open(panel: 'settings' | 'modes'): void;
  /** The form for bringing solutions, if the settings call for one. */
  children: ComponentChildren;
}

const setups = new WeakMap<Settings, Round>();

/** The round as it was first seen, so that a change of turn does not redraw a hundred boards. */
export function setupOf(round: Round): Round {
  if (!setups.has(round.settings)) setups.set(round.settings, round);
  return setups.get(round.settings) ?? round;
}
