import { expect, test } from 'vitest';
import { spells } from './spells';

test.each([
  ['HABLÓ ', 'habló', 'habló', 'es', true],
  ['hablo', 'habló', 'habló', 'es', false],
  ['arbol', 'árbol', 'arbol', 'es', true],
  ['a\u0301rbol', 'árbol', 'arbol', 'es', true],
  ['nino', 'niño', 'niño', 'es', false],
  ['icecream', 'ice cream', 'icecream', 'en', true],
  ['hermano', 'hermano/a', 'hermano', 'es', true],
  ['IŞIK', 'ışık', 'ışık', 'tr', true],
  ['사과', '사과', 'ㅅㅏㄱㅗㅏ', 'ko', true],
  ['', 'río', 'río', 'es', false],
])('%s for %s (played as %s) in %s: %s', (typed, written, played, language, right) => {
  expect(spells(typed, { written, played }, language)).toBe(right);
});
