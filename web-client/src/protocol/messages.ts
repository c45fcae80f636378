import type { Board, Room, Round, Seat, Settings, Votes } from './room';
import type {
  BoardStatus,
  ErrorCode,
  EventType,
  LeaveReason,
  Reaction,
  Seating,
  Skill,
} from './vocabulary';

export interface Snapshot extends Omit<Room, 'online' | 'watching'> {
  type: 'snapshot';
  at: number;
  online?: string[];
  watching?: number;
}

/** What every event has: its place in the order, and the parts of the room that it changed, whole. */
interface EventFields {
  seq: number;
  at: number;
  /** The guest or bot that the event is about. */
  by?: string;
  owner?: string;
  host?: string;
  firstRound?: number;
  settings?: Settings;
  round?: Round;
  seats?: Seat[];

  /** The ids of seats to drop. */
  gone?: string[];
}

export type RoomEvent = EventFields &
  ({ type: 'left'; reason: LeaveReason } | { type: Exclude<EventType, 'left'> });

/** Messages that are not stored, and so have no `seq`. */
export type News =
  | { type: 'presence'; online: string[] }
  | { type: 'watching'; watching: number }
  | { type: 'reaction'; counts: Partial<Record<Reaction, number>> }
  | ({ type: 'votes' } & Votes)
  | { type: 'closed'; reason: ErrorCode; message: string };

export type Update = RoomEvent | News;

/** Everything that arrives on a room's topic. */
export type RoomMessage = Snapshot | Update;

/** By `seq` and not by `type`, so that an event of a later version is folded too. */
export function isEvent(update: Update): update is RoomEvent {
  return 'seq' in update;
}

type NoFields = Record<string, never>;

/** The fields of each command, apart from its `id`. A mode declares its own in its `state.ts`. */
export interface Commands {
  join: { name: string; key?: string } | { pin: string };
  leave: { keepHost?: boolean };
  renewInvitation: NoFields;
  /** `null` unsets a setting. */
  configure: { settings: { [Name in keyof Settings]?: Settings[Name] | null } };
  claim: { player: string };
  grant: { guest: string };
  start: NoFields;
  move: { move: string; round: number; version?: number };

  resign: { round: number };
  end: { round: number };
  kick: { player: string };
  unkick: { player: string };
  remove: { player: string; force?: boolean };
  rename: { player: string; name: string };
  assign: { player: string; team: number };
  shuffleTeams: NoFields;
  pause: NoFields;
  resume: NoFields;
  clearSeats: NoFields;
  handOver: { player: string };
  addAudience: NoFields;
  vote: { move: string; round: number; version: number };
  addBot: { skill: Skill };
  react: { emoji: Reaction };
}

export type CommandName = keyof Commands;

export type Reply =
  | { id: string; ok: true; seq?: number }
  | { id: string; ok: false; code: ErrorCode; message: string };

export interface ListedRoom {
  code: string;
  game: string;
  pace: string;
  club: boolean;
  seating: Seating;
  players: number;
  maxPlayers: number;
  playing: boolean;
  hostName?: string;
  title?: string;
  watching: number;
  /** The running round. `furthest` is the most moves on any board. */
  round?: Pick<Round, 'number' | 'series'> & { boards: number; done: number; furthest: number };
}

/** A guest's one play of a day's puzzle. */
export interface PlayedDay extends Pick<Board, 'status' | 'moves'> {
  series: string;
  date: string;
  room: string;
  round: number;
}

/** How many guests solved a day's puzzle in each number of tries, and how many did not. */
export interface DayResults {
  solved: Record<number, number>;
  failed: number;
}

/** A room on a guest's own list. A club's round of an earlier day counts as no round. */
export interface RoomSummary
  extends Pick<Round, 'endsAt' | 'daily'>,
    Pick<Seat, 'board' | 'record'> {
  code: string;
  title?: string;
  game: string;
  club: boolean;
  challenge: boolean;
  settings: Settings;
  hosting: boolean;
  owning: boolean;
  /** A club, or a room that has had a list or a roster. */
  longLived: boolean;
  /** The guest's own, if they have a seat. */
  name?: string;
  players: number;
  names: string[];
  round?: number;
  playing: boolean;
  done: number;
  latest?: { name: string; status: BoardStatus; tries: number };
  claims: number;
}

/** Each mode defines the shape of its own notes. */
export interface Review {
  truncated: boolean;
  boards: { id: string; name: string; notes: unknown[] }[];
}

/** An error's sentence as a player should see it. */
export function withoutErrorMarker(message: string): string {
  return message.replace(/^\[ERROR]\s*/, '');
}
