import type { ComponentChildren, FunctionComponent } from 'preact';
import type { PlainTextId } from '../i18n/ids';
import type { Answer, Settings } from '../protocol/room';
import type { ListSummary } from '../teach/library';
import type { IconName } from '../ui/Icon';
import type { Intro } from './intro';
import type { ModeState } from './props';

/** What a game's modes have in common outside a round: its place on the home page and in lists. */
export interface Game<S extends ModeState = ModeState> {
  /** The value of the `game` setting. */
  id: string;
  /** Its place on the home page. */
  order: number;
  name: PlainTextId;
  /** The game by itself, for somebody who plays it alone. */
  intro: Omit<Intro, 'line'>;
  /** The settings of a room made from the home page. */
  newRoomSettings(alone: boolean): Partial<S['settings']>;

  /** Which kind of the game the settings choose, such as "Korean, 6 tiles", unless it is the usual. */
  variant?(settings: S['settings']): string | undefined;
  /** For a game whose solutions mean something outside their round: one as people write it. */
  readSolution?(answer: Answer): WrittenSolution;
  /** The types of event that only this game sends. */
  eventTypes?: string[];
  home?: HomeExtras<S>;
  daily?: Daily<S>;
  teaching?: Teaching<S>;
}

export interface WrittenSolution {
  written: string;
  /** What it means, if whoever brought it said so. */
  note?: string;
}

/** An entry on the home page that makes a room with some settings. */
export interface GameCard<Chosen = Settings> {
  icon: IconName;
  title: string;
  detail: string;
  settings: Partial<Chosen>;
  /** Runs before the new room's page opens. */
  onCreated?(code: string): void;
}

/** For a game with more on the home page than its own card. */
interface HomeExtras<S extends ModeState> {
  /** On the card of the day: a choice that `newRoomSettings` follows. */
  Choice: FunctionComponent;
  /** A hook that redraws its component when that choice changes. */
  useChoice(): void;
  /** The entries for those who host an audience. */
  cards(): GameCard<S['settings']>[];
  /** The settings of a challenge whose sender sets the solution. */
  setBySender: Partial<S['settings']>;
}

/** For a game that gives everybody the same solution each day. */
export interface Daily<S extends ModeState> {
  /** The settings that turn it on. */
  settings: Partial<S['settings']>;
  /** The change that turns it off, if it is on. */
  avoid(settings: S['settings']): Partial<S['settings']> | undefined;
  /** The server's name for the calendar of solutions that these settings choose. */
  seriesOf(settings: Partial<S['settings']>): string;
  /** The game's settings that a club's host may change. */
  clubChoices: (keyof S['settings'])[];
}

export interface ListEditorProps {
  /** Absent for a new one. */
  list?: ListSummary;
  /** Further buttons for that list. */
  tools?: ComponentChildren;
  close(): void;
}

/** For a game that plays a teacher's saved lists. */
export interface Teaching<S extends ModeState = ModeState> {
  Editor: FunctionComponent<ListEditorProps>;
  /** The line under a list's name. */
  describe(list: ListSummary): string;
  /** The settings of homework with `count` of a list's entries. */
  homework(choices: { count: number; study: boolean }): Partial<S['settings']>;
}
