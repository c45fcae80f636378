import type { Board } from '../protocol/room';
import { saved } from './saved';
import { Store } from './store';

/** What this guest knows of one day's puzzle, so that it is never dealt to them as new. */
export interface SeenDaily {
  /** The room in which they first met it. */
  code: string;
  /** The page that shows how it went, below the root. */
  path: string;
  /** Absent for someone who only saw the solution. */
  board?: Board;
}

/** As many as the server lists. */
const KEPT = 2000;

const stored = saved<Record<string, SeenDaily>>('dailies', {});
export const seenDailies = new Store(stored.read());

/** The date comes first, so that keys sort by it. */
export function dayKey(series: string, date: string): string {
  return `${date} ${series}`;
}

/** Read afresh, since another tab may have played it. */
export function seenDaily(key: string): SeenDaily | undefined {
  return stored.read()[key];
}

function progressOf(board: Board | undefined): number {
  if (!board) return 0;
  return board.status === 'playing' ? board.moves.length : Number.MAX_SAFE_INTEGER;
}

/** The first board to be finished is the one that counts. */
export function noteDaily(key: string, seen: SeenDaily): void {
  const earlier = seenDaily(key);
  if (earlier && progressOf(seen.board) <= progressOf(earlier.board)) return;
  replaceDailies([[key, seen]]);
}

/** For what the server knows, which is true whatever this device has seen. */
export function replaceDailies(entries: [key: string, seen: SeenDaily][]): void {
  const all = Object.entries({ ...stored.read(), ...Object.fromEntries(entries) });
  const next = Object.fromEntries(all.sort(([a], [b]) => a.localeCompare(b)).slice(-KEPT));
  stored.write(next);
  seenDailies.set(next);
}
