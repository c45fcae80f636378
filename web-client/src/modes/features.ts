/** What only some modes do. A mode implements one of these whole, or leaves it out. */

import type { FunctionComponent } from 'preact';
import type { Room, Seat } from '../protocol/room';
import type { WrittenSolution } from './game';
import type { FinaleProps, ModeState, OwnPageProps, PreparationProps, StreamProps } from './props';

/** For a mode whose moves are typed. The page speaks and sounds them, and returns refused ones. */
export interface Typing<S extends ModeState> {
  /** Typed keys as the player would write them. */
  asWritten(move: string): string;
  /** A better sentence than the server's for a refused move, if there is one. */
  explainRefusal(code: string, move: string, settings: S['settings']): string | undefined;
  /** The latest move, for a screen reader. */
  narrate(board: S['board']): string;
}

/** Why the next round can't start, and perhaps what the host can do about it. */
export interface Obstacle {
  reason: string;
  remedy?: { label: string; run(): void };
}

/** For a mode in which people can bring their own solutions before a round. */
export interface Preparation<S extends ModeState> {
  /** Hidden while the viewer plays. */
  Form: FunctionComponent<PreparationProps<S>>;
  /** Beside the name of somebody who has filled it in. */
  SeatMark: FunctionComponent<{ seat: Seat }>;
  /** The line with which the big screen asks players to fill it in. */
  prompt(room: S['room']): string | undefined;
  obstacle(room: S['room']): Obstacle | undefined;
  /** The number of rounds, where what guests have brought decides it and the host does not. */
  rounds(room: S['room']): number | undefined;
  /** Whether all that the host brought has been played, which calls for the totals' podium. */
  playedOut(room: S['room']): boolean;
  /** The label of the button for another round, where that round is no repeat of the last. */
  nextRoundLabel(room: S['room']): string | undefined;
  /** The hint that came with the solution that the viewer's board faces. */
  hintOf(round: S['round'], board?: S['board']): string | undefined;
}

/** A word to learn. */
export interface Card extends WrittenSolution {
  /** As it is played, which may lack marks that `written` has. */
  played?: string;
}

/** A word of a round, and how one board did on it. */
export interface MetWord extends Card {
  solved: boolean;
  /** 0 if the board never reached it. */
  tries: number;
}

/** For a mode whose solutions a class can learn. */
export interface Vocabulary<S extends ModeState> {
  /** The settings with which a class's marks measure what it knows. */
  forClass: Partial<S['settings']>;
  /** Whether these settings play the owner's list. */
  playsList(settings: S['settings']): boolean;
  fetchList(code: string): Promise<Card[]>;
  /** How many words the round has. */
  size(round: S['round']): number;
  /** The words that the board has finished, and once the round is over the rest too. */
  wordsOf(board: S['board'] | undefined, round: S['round']): MetWord[];
}

/** Shows one round a moment behind the server, or with less than the server sent. */
export interface RoundStage<OwnRoom extends Room> {
  /** The room to show at `now`, and when that will change by itself, or else `Infinity`. */
  show(room: OwnRoom, now: number): { room: OwnRoom; changesAt: number };
}

/** For a mode that plays its rounds out in a scene. */
export interface Staging<OwnRoom extends Room> {
  /** Fetches the scene's code. */
  preload(): void;
  start(viewer: string | undefined, replaying: boolean): RoundStage<OwnRoom>;
}

/** For a mode with an ending of its own. */
export interface Finale<S extends ModeState> {
  /** Shows the winners of a round, above their names. */
  Picture: FunctionComponent<FinaleProps<S>>;
  /** A harder round to offer to somebody who has just played alone. */
  nextAlone(
    board: S['board'],
    settings: S['settings'],
  ): { label: string; settings: Partial<S['settings']> } | undefined;
}

/** For a mode in which no seat has a board. It draws a room by itself, in and between its rounds. */
export interface OwnPages<S extends ModeState> {
  Room: FunctionComponent<OwnPageProps<S>>;
  /** Who won a finished round, in a sentence, if anybody did. */
  outcome(round: S['round'], owner: string): string | undefined;
  /** On the big screen and in an overlay. It grows to fill a flex container. */
  Display: FunctionComponent<{ room: S['room'] }>;
  /** One moment of a replay, in place of the players' boards. */
  Replay: FunctionComponent<{ room: S['room'] }>;
}

/** Brings a stream's viewers into a room, whichever mode that plays. One mode has it. */
export interface StreamLink<S extends ModeState> {
  /** Where the owner names the channel, and gets the overlay's address. */
  Setup: FunctionComponent<StreamProps<S>>;
  /** In an overlay whose address names a channel: forwards what its viewers type. */
  Feed: FunctionComponent<{ room: S['room'] }>;
}
