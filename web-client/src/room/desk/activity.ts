import type { Pace } from '../../modes/mode';
import type { Player } from '../../modes/props';
import { isOpen, type Round } from '../../protocol/room';

export const STUCK_SECONDS = 60;

/** Those who need the host come first. */
export const GROUPS = ['stuck', 'offline', 'playing', 'solved', 'out'] as const;
export type Group = (typeof GROUPS)[number];

/** Remembers since when each board has been as it is, through one round. */
export class ActivityTracker {
  private readonly seen = new Map<string, { version: number; since: number }>();
  private pausedUntil = 0;

  constructor(private readonly pace: Pick<Pace, 'moves'>) {}

  groupOf({ id, board, away }: Player, round: Round, now: number): Group | undefined {
    if (round.paused) this.pausedUntil = now;
    if (board && !isOpen(board)) return board.status === 'solved' ? 'solved' : 'out';
    if (away) return 'offline';
    if (!board) return undefined;
    let known = this.seen.get(id);
    if (known?.version !== board.version) {
      // In a race a board's last move dates it, so a host who reloads still sees who is stuck.
      const lastMove = this.pace.moves === 'freely' ? board.moves.at(-1)?.at : undefined;
      known = { version: board.version, since: lastMove ?? now };
      this.seen.set(id, known);
    }
    const idle = now - Math.max(known.since, round.startsAt, this.pausedUntil);
    return board.onTurn && idle >= STUCK_SECONDS * 1000 ? 'stuck' : 'playing';
  }
}
