/** The parts of a room, as docs/protocol.md describes them. Times are on the server's clock. */

import type { BoardStatus, Ranking, Seating, Skill, Visibility } from './vocabulary';

/** What every mode shares. Each extends this, and the other parts, in its own `state.ts`. */
export interface Settings {
  game: string;
  pace: string;
  /** The language of the room's link preview. A game may choose its content by it too. */
  language: string;
  zone: string;
  rivalsSee: Visibility | 'nothing';
  audienceSees: 'rivals' | 'moves';
  voteSeconds: number;
  rankBy: Ranking;
  countdownSeconds: number;
  turnSeconds: number;
  finishSeconds: number;
  roundSeconds: number;
  maxPlayers: number;
  listed: boolean;
  title?: string;
  rounds: number;
  pauseSeconds: number;
  playlist?: PlaylistEntry[];
  teams: number;
  familyFriendly: boolean;
  club: boolean;
  challenge: boolean;
  /** How long a challenge stays open. */
  days: number;
  /** The time of day at which it closes, such as 23:59. */
  dueTime?: string;
  /** Whether the seated may read the room’s list. */
  study: boolean;
  date?: string;
  seating: Seating;
  /** What `seating` was before it was locked. */
  unlocksTo: Seating;
}

/** The settings that a round of a game night lays over the room's. */
export type PlaylistEntry = Pick<Settings, 'game' | 'pace'> & Partial<Settings>;

/** What was hidden, once this viewer may know it. */
export interface Answer {
  solution: string;
}

export interface Round extends Partial<Answer> {
  number: number;
  state: 'playing' | 'over';
  settings: Settings;

  /** The guest who set the solution, and so has no board. */
  setter?: string;
  startsAt: number;
  endsAt?: number;
  turnEndsAt?: number;
  nextAt?: number;
  paused?: boolean;
  /** The time at which the clocks stand while it is paused. */
  pausedAt?: number;
  /** The pauses that are over. */
  pauses?: { from: number; until: number }[];
  daily?: { date: string; day: number };

  series?: { number: number; of: number };
  /** In place of `solution`, once a round of several puzzles is over. */
  answers?: Answer[];
  /** In a game night's break. */
  next?: Pick<Settings, 'game' | 'pace'>;
}

/** `move` and `result` are missing when this viewer may not see them. */
export interface Move {
  move?: string;

  result?: string;
  at: number;
}

/** The result of a try that was lost to the clock. */
export const MISSED = '-';

/** One of a round's several puzzles that a board has finished. */
export interface Finished extends Partial<Answer> {
  solved: boolean;
  tries: number;
}

export interface Board extends Partial<Answer> {
  version: number;
  status: BoardStatus;
  onTurn: boolean;
  tries: number;
  moves: Move[];
  /** In a round of several puzzles. `moves` are then those of the current one. */
  past?: Finished[];
  rank?: number;
  /** Orders the boards without a rank. Higher is ahead, and the first is 0 if it holds no place. */
  standing?: number[];
  picked?: boolean;
  pick?: string;
  /** Turn clocks missed in a row. */
  misses?: number;
  /** Since when it is on turn, unless that is the round’s start or its last move. */
  awaitedSince?: number;
}

/** `tries` is absent for a day that was not solved. */
export interface DayResult {
  date: string;
  tries?: number;
}

export interface ClubRecord {
  played: number;
  wins: number;
  firsts: number;
  meanTries?: number;
  distribution: number[];
  streak: number;
  bestStreak: number;
  recent?: DayResult[];
}

export interface Seat {
  id: string;
  name: string;
  score: number;
  /** What a game night's round added to the score, once it is over. */
  gained?: number;
  award?: { kind: string; count: number };
  board?: Board;
  team?: number;
  /** The host gave the name, and its guest can’t change it. */
  renamed?: boolean;
  /** The name is then a placeholder. */
  kicked?: boolean;
  left?: boolean;
  bot?: boolean;
  /** The one seat that viewers play by voting. */
  audience?: boolean;
  skill?: Skill;
  record?: ClubRecord;
  /** The guests who say that this seat is theirs. */
  claims?: string[];
}

/** How a ballot stands. `round` and `version`, that of the audience's board, say which it is. */
export interface Votes {
  /** The leading moves, the leader first. */
  counts: Record<string, number>;
  /** How those moves were written, where that differs. */
  spellings?: Record<string, string>;
  /** The leaders' counts, for a viewer who may not see their moves. */
  covered?: number[];
  total: number;
  closesAt: number;
  round: number;
  version: number;
}

/** All that a pupil or a screen knows of a class that does homework. */
export interface Counts {
  pupils: number;
  started: number;
  done: number;
}

export interface Room {
  code: string;
  seq: number;
  owner: string;
  /** The owner, or a player who stands in while the owner is away. */
  host: string;
  /** The number of the present class’s first round. */
  firstRound: number;
  settings: Settings;
  round?: Round;
  seats: Seat[];

  /** Whether a seat needs a PIN. */
  roster?: boolean;
  /** Present where only the owner sees other people’s seats. */
  counts?: Counts;
  online: string[];
  watching: number;
  /** The latest tally, which may be of a ballot that has closed. */
  votes?: Votes;
}

export function audienceOf<T extends Seat>(seats: T[]): T | undefined {
  return seats.find(({ audience }) => audience);
}

export function isOpen(board: Board | undefined): boolean {
  return board?.status === 'playing' || board?.status === 'fallen';
}

export function isDone(board: Board | undefined): boolean {
  return board !== undefined && !isOpen(board);
}

export function hasMoved({ moves, tries, past }: Board): boolean {
  return moves.length > 0 || tries > 1 || !!past?.length;
}

/** Done, with neither a solution nor a rank. */
export function isOut(board: Board): boolean {
  return isDone(board) && board.status !== 'solved' && !board.rank;
}

/** Whether the board was closed by a second missed clock in a row, and not by its player. */
export function timedOut({ status, misses = 0 }: Board): boolean {
  return status === 'quit' && misses > 1;
}

/** How long the round had been played at a moment, without its pauses. */
export function millisPlayed({ startsAt, pausedAt, pauses = [] }: Round, at: number): number {
  const end = Math.min(at, pausedAt ?? at);
  const paused = pauses.map(({ from, until }) => Math.min(end, until) - Math.max(startsAt, from));
  return Math.max(
    0,
    paused.reduce((left, span) => left - Math.max(0, span), end - startsAt),
  );
}

/** A record of a room does not say who was online, so nobody in it is drawn as offline. */
export function withEveryoneOnline(room: Room): Room {
  return { ...room, online: room.seats.map(({ id }) => id) };
}

/** With more seats, other people's events come too fast to redraw a phone's page for each. */
export const CROWD = 24;
