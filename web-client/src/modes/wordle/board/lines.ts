import type { Puzzle } from '../state';

/** More tiles than this are too narrow on a phone. */
const MOST_IN_A_LINE = 12;
/** Wrapping at a gap is worth a line this long. */
const MOST_TO_REACH_A_GAP = 15;
/** In tiles, as tiles.css draws it. */
const GAP_WIDTH = 0.5;
/** Ends a line in the middle of a word. */
const CONTINUED = '…';

/** A tile's place in the word, or what stands between two tiles. */
export type Cell = number | string;

export type Outline = Pick<Puzzle, 'length' | 'breaks' | 'gaps'>;

function widthOf(line: Cell[]): number {
  return line.reduce<number>((sum, cell) => sum + (typeof cell === 'number' ? 1 : GAP_WIDTH), 0);
}

/** A row's one line, or its two if it is long. They part at the gap nearest to the middle. */
export function linesOf({ length, breaks = [], gaps = '' }: Outline): Cell[][] {
  const cells = Array.from({ length }, (_, place): Cell[] =>
    breaks.includes(place) ? [gaps[breaks.indexOf(place)] ?? ' ', place] : [place],
  ).flat();
  if (length <= MOST_IN_A_LINE) return [cells];
  const longer = (at: number) => Math.max(at, length - at);
  const [gap] = breaks
    .filter((at) => longer(at) <= MOST_TO_REACH_A_GAP)
    .sort((a, b) => longer(a) - longer(b));
  const cut = cells.indexOf(gap ?? Math.ceil(length / 2));
  const first = cells.slice(0, cut);
  if (first.at(-1) === ' ') first.pop();
  return [gap ? first : [...first, CONTINUED], cells.slice(cut)];
}

/** A row's width in tiles and its height in lines, by which the styles size a tile. */
export function rowSize(outline: Outline): { '--letters': number; '--lines': number } {
  const lines = linesOf(outline);
  return { '--letters': Math.max(...lines.map(widthOf)), '--lines': lines.length };
}
