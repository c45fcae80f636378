import { t } from '../i18n/texts';
import type { Game } from './game';

/** Every folder here with an `index.ts` is a game. Nothing else in the client names one. */
export const games = Object.values(
  import.meta.glob<Game>('./*/index.ts', { eager: true, import: 'game' }),
).sort((a, b) => a.order - b.order);

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}

export function gameOf({ game: id }: { game: string }): Game {
  const game = findGame(id);
  if (!game) throw new Error(`This page has no game "${id}".`);
  return game;
}

/** Nothing for a game that this page doesn't have, which a list of rooms can hold. */
export function gameName({ game: id }: { game: string }): string | undefined {
  const game = findGame(id);
  return game && t(game.name);
}
