import type { ComponentChildren, ComponentType } from 'preact';
import type { MoveInput } from '../connection/moveQueue';
import type { RoomConnection } from '../connection/roomConnection';
import type { PlainTextId } from '../i18n/ids';
import type { Answer, Board, Puzzle, Room, Round, Seat, Settings } from '../protocol/room';
import type { ErrorCode, Pace } from '../protocol/vocabulary';
import type { IconName } from '../ui/Icon';
import type { Commentary } from './commentary';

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
export interface Racer extends Player {
  board: Board;
}

export interface OverviewProps {
  racers: Racer[];
  round: Round;
}

export interface PlayProps extends OverviewProps {
  me: Racer;
  moves: MoveInput;
}

export interface FinaleProps extends OverviewProps {
  /** The room's. */
  code: string;
}

/** Shows one round a moment behind the server, or with less than the server sent. */
export interface Staging {
  /** The room to show at `now`, and when that will change by itself, or else `Infinity`. */
  show(room: Room, now: number): { room: Room; changesAt: number };
}

export interface BoardProps {
  board: Board;
  settings: Settings;
  puzzle?: Puzzle;
}

export interface FieldsProps {
  room: Room;
  /** The room's settings, with the changes that are not confirmed yet. */
  settings: Settings;
  /** Whether the room's format lets the host choose this setting. */
  offers(name: keyof Settings): boolean;
  change(fields: Partial<Settings>): void;
}

export interface PreparationProps {
  room: Room;
  me?: Player;
  hosting: boolean;
  connection: RoomConnection;
}

/** Why the next round can't start, and perhaps what the host can do about it. */
export interface Obstacle {
  reason: string;
  remedy?: { label: string; run(): void };
}

/** A card on the home page that makes a room with some settings of the game's own. */
export interface GameCard {
  icon: IconName;
  title: string;
  detail: string;
  action: string;
  settings: Partial<Settings>;
  /** Runs before the new room's page opens. */
  onCreated?(code: string): void;
}

/** All that the client knows of one game. It draws what the server sends, and holds no rules. */
export interface Game<Note = unknown> {
  /** The value of the `game` setting. */
  id: string;
  /** The settings that are this game's own. */
  settingNames: (keyof Settings)[];
  /** Its place on the home page. */
  order: number;
  name: PlainTextId;
  tagline: PlainTextId;
  /** What decides the places in lockstep. */
  lockstepRanking: PlainTextId;
  /** The paces that it can be played at. A room for friends or a bot starts with the first. */
  paces: [Pace, ...Pace[]];
  /** About how long one player's turn takes, to tell a host how long the others will wait. */
  usualTurnSeconds: number;
  /** What a player is to do, in a few words. */
  goal(round: Round): string;
  /** Which kind of the game the settings choose, such as "Korean, 6 tiles", unless it is the usual. */
  variant?(settings: Settings): string | undefined;
  /** Whether a solution means something outside its round, as a word does. */
  solutionIsWord?: boolean;
  /** Whether the round's review has notes on the moves. Absent where it always has. */
  canAnalyse?(round: Round): boolean;
  boardShape: 'tall' | 'wide';
  /** How many times wider than usual this round's boards must be, to be as easy to read. */
  boardWidth?(props: OverviewProps): number;
  /** The picture on the game's card on the home page. */
  Illustration: ComponentType;
  /** Under the game's name on the home page: a choice that `newRoomSettings` follows. */
  HomeChoice?: ComponentType;
  /** A hook that redraws its component when that choice changes. */
  useHomeChoice?(): void;
  homeCards?(): GameCard[];
  Help: ComponentType<{ settings: Settings; puzzle?: Puzzle }>;
  /** A form for what later rounds need, such as a set word. It is hidden while the viewer plays. */
  Preparation?: ComponentType<PreparationProps>;
  /** The line with which the big screen asks players to fill in that form. */
  preparationPrompt?(room: Room): string | undefined;
  obstacle?(room: Room): Obstacle | undefined;
  /** The number of rounds, where the words that guests have set decide it and the host does not. */
  roundsPrepared?(room: Room): number | undefined;
  /** Whether all that the host prepared has been played, which calls for the totals' podium. */
  playedOut?(room: Room): boolean;
  /** The label of the button for another round, where that round is no repeat of the last. */
  nextRoundLabel?(room: Room): string | undefined;
  /** The player's own board and controls. */
  Play: ComponentType<PlayProps>;
  /** Anybody's board, drawn to the width of its container. */
  Board: ComponentType<BoardProps>;
  /** Everybody in one picture. It draws nothing at a pace that has no such picture. */
  Overview: ComponentType<OverviewProps>;
  /** Takes the place of the podium when a round has been won. */
  Finale?: ComponentType<FinaleProps>;
  Solution: ComponentType<Answer>;
  /** The game's own settings, and those that go under "More settings". */
  Fields: ComponentType<FieldsProps>;
  MoreFields?: ComponentType<FieldsProps>;
  ReviewNotes(props: { notes: Note[]; board: Board }): ComponentChildren;
  /** The settings of a room made from the home page. */
  newRoomSettings?(alone: boolean): Partial<Settings>;
  /** A harder round to offer to somebody who has just played alone. */
  nextAlone?(
    board: Board,
    settings: Settings,
  ): { label: string; settings: Partial<Settings> } | undefined;
  /** Fetches code that the game's rounds will need. */
  preload?(): void;
  stage?(viewer: string | undefined, replaying: boolean): Staging;
  /** The settings that give everybody one puzzle a day, if the game has one. */
  dailySettings?: Partial<Settings>;
  /** The settings with which a player sets the puzzle, if one can. */
  setPuzzleSettings?: Partial<Settings>;
  commentary: Commentary;

  /** Higher is further on. It orders those who have no rank yet. */
  progress(board: Board): number;
  /** A board's state in a few characters, such as "3/6". */
  tally(board: Board, settings: Settings): string;
  /** What decides a board's place in lockstep besides its tries, named, where the viewer may see it. */
  lockstepCost(board: Board): string | undefined;
  /** The optional rules that are on, which every player is shown. */
  rulesInForce?(settings: Settings): { name: string; detail: string }[];
  /** Something about the running round that every player must know now. */
  warning?(props: OverviewProps): string | undefined;
  /** A typed move as the player would write it, where that is not how it is sent. */
  asWritten?(move: string): string;
  /** A better sentence than the server's for a refused move, if the game has one. */
  explainRefusal?(code: ErrorCode, move: string, settings: Settings): string | undefined;
  /** The latest move, for a screen reader. Absent if the game speaks and sounds moves itself. */
  narrate?(board: Board, settings: Settings): string;
  /** The board in emoji, without the moves, so that sharing it spoils nothing. */
  shareText(board: Board, round: Round): string;
}
