import type { Racer } from '../../modes/props';
import type { Board, Seat } from '../../protocol/room';

/** Reads the server's ranking: `rank` and `standing` for a round, and `score` for the totals. */

export interface Placed<T> {
  place: number;
  player: T;
}

const LAST = Number.MAX_SAFE_INTEGER;

function compareLists(a: number[] = [], b: number[] = []): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const difference = (b[index] ?? -LAST) - (a[index] ?? -LAST);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Negative if `a` is ahead, and 0 if they are level. */
export function compareStanding(a: Board, b: Board): number {
  return a.rank || b.rank
    ? (a.rank ?? LAST) - (b.rank ?? LAST)
    : compareLists(a.standing, b.standing);
}

export function byStanding(racers: Racer[]): Racer[] {
  return [...racers].sort((a, b) => compareStanding(a.board, b.board));
}

/** Each racer's place by id, best first. Those who are level share one, and nobody has one while all are. */
export function placesOf(racers: Racer[]): Map<string, number | undefined> {
  const ordered = byStanding(racers);
  let place = 1;
  const places = ordered.map(({ id, board }, index) => {
    const ahead = ordered[index - 1];
    if (ahead && compareStanding(ahead.board, board) !== 0) place = index + 1;
    return [id, board.rank ?? (board.standing?.[0] ? place : undefined)] as const;
  });
  const level = place === 1 && !ordered[0]?.board.rank;
  return new Map(places.map(([id, own]) => [id, level ? undefined : own]));
}

export function solvers<T extends Racer>(racers: T[]): Placed<T>[] {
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

/** Nobody has a place while all who have points are level, unless they have just won them by a rank. */
export function placesByScore(players: Seat[]): Map<string, number | undefined> {
  const placed = byScore(players);
  const level =
    placed.length > 1 && placed.every(({ place, player }) => place === 1 && !player.board?.rank);
  return new Map(placed.map(({ player, place }) => [player.id, level ? undefined : place]));
}

/** The last place that stands on a podium. */
export const LAST_STEP = 3;

/** A step for each of the first places, with everybody who shares it. */
export function podiumOf<T>(placed: Placed<T>[]): { place: number; players: T[] }[] {
  const places = new Set(placed.map(({ place }) => place).filter((place) => place <= LAST_STEP));
  return [...places].map((place) => ({
    place,
    players: placed.filter((one) => one.place === place).map(({ player }) => player),
  }));
}
