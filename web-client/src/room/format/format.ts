import type { ComponentType } from 'preact';
import type { Game, GameCard } from '../../modes/game';
import type { Round, Settings } from '../../protocol/room';
import type { PanelProps } from '../panel';
import type { LiveView, RoundProps, View } from '../view';

/** The settings that choose a format. A listed room, or a remembered one, has only some. */
export type FormatSettings = Partial<
  Pick<Settings, 'club' | 'challenge' | 'playlist' | 'rounds' | 'title' | 'rivalsSee'>
>;

/** A card on the home page that makes a room of one format. */
export interface HomeCard extends Omit<GameCard, 'settings'> {
  /** The new room's settings, or nothing if the game can't be played in this format. */
  settingsFor(game: Game): Partial<Settings> | undefined;
}

/**
 * What differs between single rounds, a series, a game night, a club, a challenge and homework.
 * Pages ask `formatOf(settings)`, and never read `club` or `rounds` to decide what to draw.
 */
export interface RoomFormat {
  matches(settings: FormatSettings): boolean;

  /** Whether a round waits for the host to start it. */
  startedByHost: boolean;
  /** Whether players come at any time during a long round, and not all together. */
  playedAnyTime: boolean;
  takesBots: boolean;
  /** Whether the host may choose this setting. */
  offers(name: keyof Settings, settings: Settings): boolean;
  /** Whether the round is the last of several, so that its podium is by total points. */
  isFinal(round: Round): boolean;

  /** Shown in place of the game's name in lists, and of the round's headline above the board. */
  title?(): string;
  /** Heads the lobby in place of the game's name, where the rounds are of several games. */
  heading?(): string;
  /** Above the board, in place of the title. */
  headline?(view: View, round: Round): string | undefined;
  /** The page that shows a round in later days, below the root. */
  pathOfRound(code: string, number: number): string;
  /** The way of playing in a word or two, and in a sentence or two. */
  name(settings: Settings): string;
  description(settings: Settings): string;
  /** How long the game is, such as "3 rounds". */
  length?(settings: Settings): string;
  /** Such as "Round 2 of 3". Absent where a round is known by its date alone. */
  roundName?(round: Round): string;
  /** Shown in the standings for a player who has no board in the round. */
  noBoardLabel(): string;
  /** Shown above results that are from an earlier day. */
  outdatedNote?(round: Round, settings: Settings): string | undefined;
  /** Sent with the link, where a bare one would not tell a friend what it is for. */
  invitationNote?(): string;
  /** Shown above the settings. */
  settingsNote?(round: Round | undefined): string;

  homeCard?(): HomeCard;
  /** What the room has recorded over all its rounds. */
  Records?: ComponentType<RoundProps>;
  recordsName?(): string;
  /** Under the results: how the next round begins. */
  NextRound: ComponentType<RoundProps<LiveView> & PanelProps>;
}

export function isHomework({ rivalsSee }: FormatSettings): boolean {
  return rivalsSee === 'nothing';
}

/** As much of the settings as `formatOf` needs, for keeping on the device. */
export function formatSettingsOf({
  club,
  challenge,
  rounds,
  title,
  rivalsSee,
}: FormatSettings): FormatSettings {
  return { club, challenge, rounds, title, rivalsSee };
}
