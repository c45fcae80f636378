import { expect, test } from 'vitest';
import { likelyTiles, withMark } from './language/letters';
import { lexiconOf } from './lexicon';

test('a round has the length of its puzzle, or five if it names none', () => {
  expect(lexiconOf({ puzzle: { language: 'en', length: 7 } }).length).toBe(7);
  expect(lexiconOf({}).length).toBe(5);
});

const MAIN = {
  en: 'qwertyuiop asdfghjkl zxcvbnm',
  es: 'qwertyuiop asdfghjklñ zxcvbnm',
  de: 'qwertzuiop asdfghjkl yxcvbnm',
  tr: 'qwertyuıopğü asdfghjklşi zxcvbnmöç',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю',
  el: 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
};

function lexicon(language: keyof typeof MAIN, ...extraRows: string[]) {
  const keys = [...extraRows, ...MAIN[language].split(' ')].map((row) => [...row]);
  return lexiconOf({ puzzle: { language, length: 5, keys } });
}

test.each([
  ['es', 'Semicolon', 'Ñ', 'ñ'],
  ['es', 'Semicolon', ';', 'ñ'],
  ['es', 'KeyA', 'á', 'a'],
  ['en', 'Semicolon', 'ñ', 'n'],
  ['en', 'Digit1', '1', ''],
  ['de', 'Minus', 'ß', 'ss'],
  ['tr', 'KeyI', 'I', 'ı'],
  ['tr', 'Quote', 'İ', 'i'],
  ['ru', 'Backquote', 'ё', 'е'],
  ['ru', 'KeyQ', 'й', 'й'],
  ['ru', 'KeyF', 'f', 'а'],
  ['el', 'KeyW', 'ς', 'σ'],
  ['el', 'KeyE', 'e', 'ε'],
  ['el', 'KeyQ', ';', ''],
] as const)('in %s the key at %s that types "%s" is "%s"', (language, code, text, tiles) => {
  const press = { code, text, key: text, shift: false, repeated: false };
  expect(lexicon(language).keyOf(press)).toBe(tiles);
});

test('too many accented letters become a key for each mark, added in any order', () => {
  expect(lexicon('en', 'áé', 'â').keyRows).toHaveLength(5);
  const { keyRows, alphabet } = lexicon('en', 'áé', 'â', 'ấđ');
  expect(keyRows[0]).toEqual(['đ', '\u0301', '\u0302']);
  expect(withMark('á', '\u0302', alphabet)).toBe('ấ');
  expect(withMark('b', '\u0301', alphabet)).toBeUndefined();
});

test.each([
  ['es', false, 'Niño árbol', 'niñoarbol'],
  ['es', true, 'habló', 'habló'],
  ['de', false, 'Straße', 'strasse'],
  ['ru', false, 'Ёлкой', 'елкой'],
])('a set word in %s (accents: %s), %s, is previewed as %s', (language, accents, word, tiles) => {
  expect(likelyTiles(word, language, accents)).toBe(tiles);
});

const korean = lexiconOf({ puzzle: { language: 'ko', length: 6 } });

test('the Korean keyboard, with and without Shift, types the 24 basic jamo and nothing else', () => {
  const keys = [...korean.keyRows.flat(), ...Object.values(korean.shifted ?? {})].join('');
  expect([...new Set(korean.tilesOf(keys))].sort().join('')).toBe(
    'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ',
  );
});

test.each([
  ['KeyR', 'r', false, 'ㄱ'],
  ['KeyR', 'p', false, 'ㄱ'],
  ['KeyR', 'r', true, 'ㄲ'],
  ['KeyP', 'p', true, 'ㅖ'],
  ['KeyK', 'k', true, 'ㅏ'],
  ['KeyM', 'm', false, 'ㅡ'],
  ['', 'ㅐ', false, 'ㅐ'],
  ['Semicolon', 's', false, ''],
  ['ShiftLeft', 'Shift', true, ''],
])('in Korean the key at "%s" that reports "%s" (Shift: %s) is "%s"', (code, key, shift, jamo) => {
  expect(korean.keyOf({ code, key, text: key, shift, repeated: false })).toBe(jamo);
});
