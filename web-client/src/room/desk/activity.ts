import type { Player } from '../../modes/props';
import { isOpen, type Round } from '../../protocol/room';

export const STUCK_SECONDS = 60;

/** Those who need the host come first. */
export const GROUPS = ['stuck', 'offline', 'playing', 'solved', 'out'] as const;
export type Group = (typeof GROUPS)[number];

/** It needs nothing but the room, so it gives the same on any device and after a reload. */
export function groupOf({ board, away }: Player, round: Round, now: number): Group | undefined {
  if (board && !isOpen(board)) return board.status === 'solved' ? 'solved' : 'out';
  if (away) return 'offline';
  if (!board) return undefined;
  const since = Math.max(
    round.startsAt,
    round.pauses?.at(-1)?.until ?? 0,
    board.awaitedSince ?? board.moves.at(-1)?.at ?? 0,
  );
  return board.onTurn && !round.paused && now - since >= STUCK_SECONDS * 1000 ? 'stuck' : 'playing';
}
