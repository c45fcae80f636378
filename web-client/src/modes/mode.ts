import type { FunctionComponent } from 'preact';
import type { PlainTextId } from '../i18n/ids';
import type { Answer, Settings } from '../protocol/room';
import type { Skill } from '../protocol/vocabulary';
import type {
  Finale,
  OwnPages,
  Preparation,
  Staging,
  StreamLink,
  Typing,
  Vocabulary,
} from './features';
import type { Game } from './game';
import type { Intro } from './intro';
import type {
  BoardProps,
  FieldsProps,
  ModeState,
  OverviewProps,
  PlayOnProps,
  PlayProps,
} from './props';

/** A game at a pace. It draws what the server sends, and holds no rules. */
export interface Mode<S extends ModeState = ModeState, Note = unknown> {
  game: Game<S>;
  pace: Pace;
  intro: Intro;
  settings: OwnSettings<S>;
  boards: Boards<S>;
  ranking: Ranking<S>;
  commentary: Commentary<S>;
  review: Review<S, Note>;
  /** What a player is to do, in a few words. `board` is theirs. */
  goal(round: S['round'], board?: S['board']): string;
  /** `round` is the running one, if there is one. */
  Help: FunctionComponent<{ settings: S['settings']; round?: S['round'] }>;
  /** The player's own board and controls. */
  Play: FunctionComponent<PlayProps<S>>;
  /** Everybody in one picture. It may draw nothing. */
  Overview: FunctionComponent<OverviewProps<S>>;
  Solution: FunctionComponent<Answer & (S['round'] | S['board'])>;

  /** A running round on the big screen and the overlay, in place of its boards and its calls. */
  Screen?: FunctionComponent<OverviewProps<S>>;
  practice?: Practice<S>;
  /** The rounds that it offers to this room's game night. */
  nightRounds?(room: S['room']): NightRound<S>[];
  /** A line under a finished round's result, about something that the ranks don't show. */
  Remark?: FunctionComponent<OverviewProps<S>>;
  /** For a player who is out, where they can still take part. */
  PlayOn?: FunctionComponent<PlayOnProps<S>>;
  typing?: Typing<S>;
  preparation?: Preparation<S>;
  vocabulary?: Vocabulary<S>;
  staging?: Staging<S['room']>;
  finale?: Finale<S>;
  pages?: OwnPages<S>;
  stream?: StreamLink<S>;
  /** Something about the running round that every player must know now. */
  warning?(props: OverviewProps<S>): string | undefined;
}

/** A tile on the home page that starts the mode at once, with no lobby. */
export interface Practice<S extends ModeState> {
  name: PlainTextId;
  /** With none, the visitor plays alone. */
  bots: Skill[];
  settings?: Partial<S['settings']>;
}

/** A round for a game night, with clocks that keep it short. */
export interface NightRound<S extends ModeState = ModeState> {
  settings: Partial<S['settings']>;
  /** About how long it takes, without its break. */
  seconds: number;
  /** Its place in the usual night. Without one, it is only offered to a host who adds a round. */
  place?: number;
}

export interface Pace {
  /** The value of the `pace` setting. */
  id: string;
  /** Its place among its game's paces. A room for friends or a bot starts with the first. */
  order: number;
  name: PlainTextId;
  detail: PlainTextId;
  /** Whether players move when they like, one after another, or all at once in secret. */
  moves: 'freely' | 'inTurn' | 'together';
  /** Which of the settings that only some paces use mean something at this one. */
  uses: (keyof Pick<Settings, 'rankBy' | 'finishSeconds' | 'turnSeconds'>)[];
  /** The types of event that only this pace sends. */
  eventTypes?: string[];
  /** Whether a latecomer gets a board at once. Such a round can also be sent on as a challenge. */
  takesLatecomers?: boolean;
  /** About how long one player's turn takes, to tell a host how long the others will wait. */
  usualTurnSeconds?: number;
  /** What a missed turn clock came to, where it does not cost a try. */
  missedClock?: PlainTextId;
}

interface OwnSettings<S extends ModeState> {
  names: (keyof S['settings'])[];
  Fields: FunctionComponent<FieldsProps<S>>;
  /** Those that go under "More settings". */
  MoreFields?: FunctionComponent<FieldsProps<S>>;
  /** What else must change when the host chooses this mode, because it would conflict. */
  needs?(settings: S['settings']): Partial<S['settings']>;
  /** What must change when the host leaves this mode for another. */
  onLeaving?: Partial<S['settings']>;
  /** The settings that other modes share, and that mean nothing in this one. */
  leavesOut?: string[];
  /** The optional rules that are on, which every player is shown. */
  rulesInForce?(settings: S['settings']): { name: string; detail: string }[];
}

/** How anybody's board is shown. */
export interface Boards<S extends ModeState = ModeState> {
  shape: 'tall' | 'wide';
  /** How many times wider than usual this round's boards must be, to be as easy to read. */
  width?(props: OverviewProps<S>): number;
  /** Drawn to the width of its container. */
  Board: FunctionComponent<BoardProps<S>>;
  /** A line under it, with the class `board-footer`. */
  Footer?: FunctionComponent<{ board: S['board'] }>;
  /** Its state in a few characters, such as "3/6". */
  tally(board: S['board'], settings: S['settings']): string;
  /** In emoji, without the moves, so that sharing it spoils nothing. */
  shareText(board: S['board'], round: S['round']): string;
}

export interface Ranking<S extends ModeState = ModeState> {
  /** What decides the places, in a sentence. */
  rule(settings: S['settings']): string;
  /** What decides a place besides the tally, named, where the viewer may see it. */
  tieBreak?(board: S['board'], round: S['round']): string | undefined;
  /** Whether that changes during play, so that a player is shown their own. */
  tieBreakIsLive?: boolean;
  /** The headline of a round without a winner, where the aim is not to solve something. */
  nobodyWon?: PlainTextId;
}

/** A state of a board that is worth calling out to those who watch. */
export interface Moment {
  /** A board is called once each time that this changes. */
  key: string;
  line(name: string): string;
}

/** How a round is put into words for its audience. */
export interface Commentary<S extends ModeState> {
  /** A move as a voter reads it, from how it was written. */
  MoveName: FunctionComponent<{ move: string; round: S['round'] }>;
  /** A move as the server counts it, where that differs from how it was entered. */
  countedAs?(move: string, round: S['round']): string;
  /** Whether the audience has a solution of its own, so that its moves give nothing away. */
  playsApart?(settings: S['settings']): boolean;
  /** How to cast a vote, in a few words. */
  howToVote(): string;
  /** How far a round is, from the most moves on any board, such as "guess 4". */
  reached(moves: number): string;
  moment(board: S['board'], round: S['round']): Moment | undefined;
}

export interface Review<S extends ModeState, Note> {
  Notes: FunctionComponent<{ notes: Note[]; board: S['board'] }>;
  /** Absent where every round has notes. */
  hasNotes?(round: S['round']): boolean;
}
