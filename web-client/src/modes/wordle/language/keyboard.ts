import type { KeyPress } from '../../../ui/device/keys';
import { tilesIn } from './letters';

/** A keyboard's last three rows are those of a physical one. Any others are above them. */
const MAIN_ROWS = 3;
const MOST_EXTRA_ROWS = 2;

const POSITIONS = [
  [...'QWERTYUIOP', 'BracketLeft', 'BracketRight', 'Backslash'],
  [...'ASDFGHJKL', 'Semicolon', 'Quote', 'Backslash'],
  [...'ZXCVBNM', 'Comma', 'Period'],
];
const TOP_ROW_LETTERS = 10;

/** The rows to draw. Accented letters that would take too many become one key for each mark. */
export function rowsOnScreen(keys: string[][]): string[][] {
  const extra = keys.slice(0, -MAIN_ROWS);
  if (extra.length <= MOST_EXTRA_ROWS) return keys;
  const main = keys.slice(-MAIN_ROWS);
  const parts = new Set(extra.flat().join('').normalize('NFD'));
  return [[...parts].filter((part) => !main.flat().includes(part)).sort(), ...main];
}

function tileAt(code: string, keys: string[][]): string {
  const tiles = POSITIONS.map((codes, index) => {
    const row = keys.at(index - MAIN_ROWS) ?? [];
    // Greek's top row starts at the third key.
    const indent = index === 0 ? Math.max(0, TOP_ROW_LETTERS - row.length) : 0;
    return row[codes.indexOf(code.replace('Key', '')) - indent];
  });
  return tiles.find(Boolean) ?? '';
}

/** A key types its own letter if the language has it, and else the letter at its place on the screen. */
export function tilesOfPress({ text, code }: KeyPress, keys: string[][], language: string): string {
  return tilesIn(text, keys.flat(), language) || tileAt(code, keys);
}
