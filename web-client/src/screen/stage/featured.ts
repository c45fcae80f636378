import { useRef } from 'preact/hooks';
import type { Racer } from '../../modes/props';
import { isOpen } from '../../protocol/room';
import { compareStanding } from '../../room/standings/ranking';
import { useInterval, useRedraw } from '../../ui/hooks';

/** Boards that changed with every move could not be read. */
const SWAP_MILLIS = 1500;

/** The audience's own board, the one to beat, those who can still win, and then the rest. */
function tierOf({ audience, board }: Racer): number {
  if (audience && isOpen(board)) return 0;
  if (board.rank === 1) return 1;
  return isOpen(board) ? 2 : 3;
}

/** The leaders. One that is shown already keeps its slot, and stays against an equal. */
export function leaders(shown: Racer[], racers: Racer[], slots: number): Racer[] {
  const best = [...new Set([...shown, ...racers])]
    .sort((a, b) => tierOf(a) - tierOf(b) || compareStanding(a.board, b.board))
    .slice(0, slots);
  const coming = best.filter((racer) => !shown.includes(racer));
  const kept = shown.flatMap((racer) => (best.includes(racer) ? racer : (coming.shift() ?? [])));
  return [...kept, ...coming];
}

/** The boards to show large. */
export function useFeatured(racers: Racer[], slots: number): Racer[] {
  const ids = useRef<string[]>([]);
  const redraw = useRedraw();
  const kept = ids.current.flatMap((id) => racers.find((racer) => racer.id === id) ?? []);
  const shown = kept.length === slots ? kept : leaders(kept, racers, slots);
  ids.current = shown.map(({ id }) => id);

  useInterval(() => {
    const next = leaders(shown, racers, slots);
    if (next.every((racer) => shown.includes(racer))) return;
    ids.current = next.map(({ id }) => id);
    redraw();
  }, SWAP_MILLIS);
  return shown;
}
