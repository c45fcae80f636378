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

/** Over a year of one word a day. */
const KEPT = 500;

const stored = saved<Record<string, SeenDaily>>('dailies', {});
export const seenDailies = new Store(stored.read());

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
  const all = stored.read();
  const earlier = all[key];
  if (earlier && progressOf(seen.board) <= progressOf(earlier.board)) return;
  const next = Object.fromEntries(Object.entries({ ...all, [key]: seen }).slice(-KEPT));
  stored.write(next);
  seenDailies.set(next);
}
