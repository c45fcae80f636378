import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { disassemble } from 'es-hangul';
import { describe, expect, test } from 'vitest';
import { compose, spell, split } from './hangul';
import { KEY_ROWS, SHIFTED, tilesOfKeys } from './keys';

const read = (path: string) =>
  readFileSync(new URL(`../../../../../src/${path}`, import.meta.url), 'utf8');

/** HangulTest holds the server to the same file. */
const agreement: { examples: string[][]; sha256: Record<string, string> } = JSON.parse(
  read('test/resources/tilerace/words/hangul-agreement.json'),
);

const FILES = [5, 6, 7].flatMap((n) => [`ko-${n}-words.txt`, `ko-${n}-guesses.txt`]);

const wordsOf = (file: string) =>
  read(`main/resources/tilerace/words/${file}`).trimEnd().split('\n');

describe('the client and the server agree', () => {
  test.each(agreement.examples)('%s splits into %s, which composes as %s', (word, tiles, text) => {
    expect([split(word), split(word.normalize('NFD'))]).toEqual([tiles, tiles]);
    expect(compose(tiles)).toBe(text);
  });

  test.each(FILES)('on splitting and composing every word of %s', (file) => {
    const digest = createHash('sha256');
    for (const word of wordsOf(file)) {
      const tiles = split(word);
      digest.update(`${word}\t${tiles}\t${compose(tiles)}\n`);
    }
    expect(digest.digest('hex')).toBe(agreement.sha256[file]);
  });
});

test.each(FILES.filter((file) => file.includes('words')))(
  'every answer in %s, typed in the usual way, shows as itself and loses no key on the way',
  (file) => {
    const onKeyboard = [...KEY_ROWS.flat(), ...Object.values(SHIFTED)];
    const wrong = wordsOf(file).filter((word) => {
      const keys = disassemble(word);
      const beginnings = [...keys].map((_, last) => keys.slice(0, last + 1));
      return (
        spell(keys) !== word ||
        [...keys].some((key) => !onKeyboard.includes(key)) ||
        beginnings.some((typed) => split(spell(typed)) !== tilesOfKeys(typed))
      );
    });
    expect(wrong).toEqual([]);
  },
);

test.each([
  ['', ''],
  ['ㄱ', 'ㄱ'],
  ['ㄱㅏㄴㅅ', '간ㅅ'],
  ['ㅌㅗㄲㅣ', '토끼'],
  ['ㄴㅏㅈㅈㅏㅁ', '낮잠'],
  ['ㄴㅏㄹㅈㅈㅏ', '날짜'],
  ['ㄱㄱㅗㅊ', '꽃'],
  ['ㄱㅕㅣㄹㅏㄴ', '계란'],
  ['ㅇㅗㅏㅣ', '왜'],
  ['ㅏㄴㄴㅏ', 'ㅏㄴ나'],
  ['ㄱㅏㅗㄴ', '가ㅗㄴ'],
  ['ㄱㅏㄸ', '가ㄸ'],
  ['ㅂㅈㄷㄱㅅㅛ', 'ㅂㅈㄷㄱ쇼'],
])('the keys "%s" show as "%s"', (keys, shown) => {
  expect(spell(keys)).toBe(shown);
});
