import { useRef } from 'preact/hooks';
import { serverNow } from '../../connection/clock';
import type { Mode } from '../../modes/mode';
import type { Racer } from '../../modes/props';
import { isOpen } from '../../protocol/room';
import { compareStanding } from '../../room/standings/ranking';
import { useInterval, useRedraw } from '../../ui/hooks';

const SWAP_MILLIS = 3000;
/** A board stays this long after a move, so that the move can be taken in. */
const MOVE_MILLIS = 2500;

type Progress = Pick<Mode, 'ranking'>;

/** The audience's own board, the one to beat, those who can still win, and then the rest. */
function tierOf({ audience, board }: Racer): number {
  if (audience && isOpen(board)) return 0;
  if (board.rank === 1) return 1;
  return isOpen(board) ? 2 : 3;
}

function byInterest(mode: Progress) {
  return (a: Racer, b: Racer) => tierOf(a) - tierOf(b) || compareStanding(a.board, b.board, mode);
}

/** Keeps those who are still there, and fills the free slots with the most interesting others. */
export function filled(ids: string[], racers: Racer[], slots: number, mode: Progress): Racer[] {
  const kept = ids.flatMap((id) => racers.find((racer) => racer.id === id) ?? []);
  return [...new Set([...kept, ...[...racers].sort(byInterest(mode))])].slice(0, slots);
}

/** At most one board gives its slot to one that is strictly ahead of it. The others stay put. */
export function afterSwap(shown: Racer[], racers: Racer[], mode: Progress, now: number): Racer[] {
  const order = byInterest(mode);
  const [challenger] = racers.filter((racer) => !shown.includes(racer)).sort(order);
  const resting = shown.filter(({ board }) => now - (board.moves.at(-1)?.at ?? 0) >= MOVE_MILLIS);
  const weakest = resting.sort(order).at(-1);
  if (!challenger || !weakest || order(challenger, weakest) >= 0) return shown;
  return shown.map((racer) => (racer === weakest ? challenger : racer));
}

/** The boards to show large. The choice changes by one board at a time, every few seconds at most. */
export function useFeatured(racers: Racer[], mode: Progress, slots: number): Racer[] {
  const ids = useRef<string[]>([]);
  const redraw = useRedraw();
  const shown = filled(ids.current, racers, slots, mode);
  ids.current = shown.map(({ id }) => id);

  useInterval(() => {
    const next = afterSwap(shown, racers, mode, serverNow());
    if (next === shown) return;
    ids.current = next.map(({ id }) => id);
    redraw();
  }, SWAP_MILLIS);
  return shown;
}
