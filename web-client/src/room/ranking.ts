import type { Game, Racer } from '../games/game';
import { type Board, isOpen, type Seat } from '../protocol/room';

const UNRANKED = Number.MAX_SAFE_INTEGER;

export interface Placed<T> {
  place: number;
  player: T;
}

/** By rank, then by Survival's points; then those still playing, the furthest first, then the rest. */
export function compareStanding(a: Board, b: Board, game: Pick<Game, 'progress'>): number {
  return (
    (a.rank ?? UNRANKED) - (b.rank ?? UNRANKED) ||
    (b.points ?? 0) - (a.points ?? 0) ||
    Number(isOpen(b)) - Number(isOpen(a)) ||
    game.progress(b) - game.progress(a)
  );
}

export function byStanding(racers: Racer[], game: Pick<Game, 'progress'>): Racer[] {
  return [...racers].sort((a, b) => compareStanding(a.board, b.board, game));
}

/**
 * Each racer's place by id, best first. Those who are level share one, and nobody has one while all are.
 * A board that has ended with nothing has none.
 */
export function placesOf(
  racers: Racer[],
  game: Pick<Game, 'progress'>,
): Map<string, number | undefined> {
  const ordered = byStanding(racers, game);
  let place = 1;
  const places = ordered.map(({ id, board }, index) => {
    const ahead = ordered[index - 1];
    if (ahead && compareStanding(ahead.board, board, game) !== 0) place = index + 1;
    return [id, board.rank ?? (isOpen(board) || board.points ? place : undefined)] as const;
  });
  const level = place === 1 && !ordered[0]?.board.rank;
  return new Map(places.map(([id, own]) => [id, level ? undefined : own]));
}

export function solvers(racers: Racer[]): Placed<Racer>[] {
  return racers
    .flatMap((player) => (player.board.rank ? [{ place: player.board.rank, player }] : []))
    .sort((a, b) => a.place - b.place);
}

/** Those with points, the most first. Equal scores share a place. */
export function byScore<T extends Seat>(players: T[]): Placed<T>[] {
  const sorted = players.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return sorted.map((player) => ({
    place: sorted.findIndex(({ score }) => score === player.score) + 1,
    player,
  }));
}

export function placesByScore(players: Seat[]): Map<string, number> {
  return new Map(byScore(players).map(({ player, place }) => [player.id, place]));
}
