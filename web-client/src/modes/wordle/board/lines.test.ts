import { expect, test } from 'vitest';
import { outlineOf } from '../friend/outline';
import { linesOf, rowSize } from './lines';

function drawn(phrase: string): string {
  const { tiles, ...outline } = outlineOf(phrase, (word) => word);
  const lines = linesOf(outline);
  return lines
    .map((line) => line.map((cell) => (typeof cell === 'number' ? tiles[cell] : cell)).join(''))
    .join('|');
}

test.each([
  ['ice cream', 'ice cream'],
  ["¿l'eau?", "l'eau"],
  ['mil gracias a todos', 'mil gracias|a todos'],
  ['arriere-grand-mere', 'arriere-|grand-mere'],
  ['internationalization', 'internatio…|nalization'],
  ['el otorrinolaringolo', 'el otorrino…|laringolo'],
])('"%s" is drawn as %s', (phrase, lines) => {
  expect(drawn(phrase)).toBe(lines);
});

test('a gap is half a tile wide', () => {
  expect(rowSize({ length: 8, breaks: [3] })).toEqual({ '--letters': 8.5, '--lines': 1 });
});
