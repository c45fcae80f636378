import type { Mode } from '../../modes/mode';
import type { Racer } from '../../modes/props';
import { type Board, isOpen, type Seat } from '../../protocol/room';

const UNRANKED = Number.MAX_SAFE_INTEGER;

export interface Placed<T> {
  place: number;
  player: T;
}

/** By rank, then by winnings; then those still playing, the furthest first, then the rest. */
export function compareStanding(a: Board, b: Board, { ranking }: Pick<Mode, 'ranking'>): number {
  const { progress, winnings = () => 0 } = ranking;
  return (
    (a.rank ?? UNRANKED) - (b.rank ?? UNRANKED) ||
    winnings(b) - winnings(a) ||
    Number(isOpen(b)) - Number(isOpen(a)) ||
    progress(b) - progress(a)
  );
}

export function byStanding(racers: Racer[], mode: Pick<Mode, 'ranking'>): Racer[] {
  return [...racers].sort((a, b) => compareStanding(a.board, b.board, mode));
}

/**
 * Each racer's place by id, best first. Those who are level share one, and nobody has one while all are.
 * A board that has ended with nothing has none.
 */
export function placesOf(
  racers: Racer[],
  mode: Pick<Mode, 'ranking'>,
): Map<string, number | undefined> {
  const ordered = byStanding(racers, mode);
  let place = 1;
  const places = ordered.map(({ id, board }, index) => {
    const ahead = ordered[index - 1];
    if (ahead && compareStanding(ahead.board, board, mode) !== 0) place = index + 1;
    const inContention = isOpen(board) || mode.ranking.winnings?.(board);
    return [id, board.rank ?? (inContention ? place : undefined)] as const;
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
