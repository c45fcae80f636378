import { t } from '../i18n/texts';
import type { Round, Settings } from '../protocol/room';
import { dayKey } from '../state/dailies';
import type { Game, WrittenSolution } from './game';
import type { Mode } from './mode';
import { RACE } from './paces';

/**
 * Every folder here exports its `modes` from an `index.ts`, and nothing else lists them. Their own
 * types are dropped here, which is safe because a mode is only given rounds whose settings name it.
 */
export const modes = Object.values(
  import.meta.glob<Record<string, Mode>>('./*/index.ts', { eager: true, import: 'modes' }),
)
  .flatMap((ofFolder) => Object.values(ofFolder))
  .sort((a, b) => a.game.order - b.game.order || a.pace.order - b.pace.order);

export const games = [...new Set(modes.map(({ game }) => game))];

export const streamLink = modes.find(({ stream }) => stream)?.stream;

export function modesOf(game: string): Mode[] {
  return modes.filter((mode) => mode.game.id === game);
}

/** The pace that a room for friends or a bot starts with. */
export function firstPaceOf(game: string): string {
  return (modesOf(game)[0]?.pace ?? RACE).id;
}

/** A later server may have a game that this page lacks. An unknown pace is drawn as a race. */
export function findMode({ game, pace }: Pick<Settings, 'game' | 'pace'>): Mode | undefined {
  const at = (id: string) => modes.find((mode) => mode.game.id === game && mode.pace.id === id);
  return at(pace) ?? at(RACE.id);
}

export function modeOf(settings: Pick<Settings, 'game' | 'pace'>): Mode {
  const mode = findMode(settings);
  if (!mode) throw new Error(`This page has no game "${settings.game}".`);
  return mode;
}

export function findGame(id: string | undefined): Game | undefined {
  return games.find((game) => game.id === id);
}

export function gameName({ game: id }: { game: string }): string | undefined {
  const game = findGame(id);
  return game && t(game.name);
}

export function modeName({ game, pace }: Mode): string {
  return `${t(game.name)} · ${t(pace.name)}`;
}

/** The change that turns a day's puzzle off, if the settings have one. */
export function withoutDaily(settings: Settings): Partial<Settings> {
  return Object.assign({}, ...games.map(({ daily }) => daily?.avoid(settings)));
}

export function dailySeries(settings: Partial<Settings>): string {
  return findGame(settings.game)?.daily?.seriesOf(settings) ?? `${settings.game}`;
}

/** What this device remembers a day's solution under. */
export function dailyKey(settings: Partial<Settings>, date: string): string {
  return dayKey(dailySeries(settings), date);
}

/** A round's solution as people write it, once it is known, if it means something by itself. */
export function readSolution(round: Round): WrittenSolution | undefined {
  const { solution, settings } = round;
  return solution ? findGame(settings.game)?.readSolution?.({ ...round, solution }) : undefined;
}
