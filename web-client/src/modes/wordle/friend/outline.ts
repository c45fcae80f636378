import type { Outline } from '../board/lines';

const PIECES = /([^\p{L}\p{M}]*)([\p{L}\p{M}]+)/gu;

function gapOf(between: string): string {
  if (/\s/.test(between)) return ' ';
  if (/\p{Pd}/u.test(between)) return '-';
  return /['’‘`´]/.test(between) ? "'" : '';
}

/** The tiles of a word or a phrase, and where its gaps are. */
export function outlineOf(
  text: string,
  tilesOf: (word: string) => string,
): Outline & { tiles: string } {
  const breaks: number[] = [];
  let tiles = '';
  let gaps = '';
  for (const [, between = '', word = ''] of text.matchAll(PIECES)) {
    const gap = tiles && gapOf(between);
    if (gap) breaks.push(tiles.length);
    gaps += gap;
    tiles += tilesOf(word);
  }
  return { tiles, length: tiles.length, breaks, gaps };
}
