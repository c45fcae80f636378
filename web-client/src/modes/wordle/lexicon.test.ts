import { expect, test } from 'vitest';
import { lexiconOf } from './lexicon';

test('a round has the length of its puzzle, or five if it names none', () => {
  expect(lexiconOf({ puzzle: { language: 'en', length: 7 } }).length).toBe(7);
  expect(lexiconOf({}).length).toBe(5);
});

test('the English keyboard types each letter once', () => {
  expect(lexiconOf({}).keyRows.flat().sort().join('')).toBe('abcdefghijklmnopqrstuvwxyz');
});

const korean = lexiconOf({ puzzle: { language: 'ko', length: 6 } });

test('the Korean keyboard, with and without Shift, types the 24 basic jamo and nothing else', () => {
  const keys = [...korean.keyRows.flat(), ...Object.values(korean.shifted)].join('');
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
  expect(korean.keyOf({ code, key, shift, repeated: false })).toBe(jamo);
});
