/** Turns syllables into tiles and back. It is loaded only where Korean is typed: see ../useHangul.ts. */

import {
  canBeChoseong,
  canBeJongseong,
  canBeJungseong,
  combineCharacter,
  disassemble,
} from 'es-hangul';
import { COMPOUND_KEYS, tilesOfKeys } from './keys';

const VOWEL_RUN = /([ㅏ-ㅣ]+)/;
const DOUBLE_AT_END = /([ㄱㄷㅂㅅㅈ])\1$/;

/** The basic jamo of a word, one for each tile. */
export function split(word: string): string {
  return tilesOfKeys(disassemble(word.normalize('NFC')));
}

/** es-hangul takes a jamo as the keys that type it: ㅙ is ㅗㅐ. */
function asKeys(tiles: string): string {
  return Object.entries(COMPOUND_KEYS).reduce(
    (keys, [key, pair]) => keys.replaceAll(pair, key),
    tiles,
  );
}

/** Cuts jamo after the longest beginning that is one jamo of some kind. */
function takeOne(jamo: string, isOfKind: (keys: string) => boolean): [one: string, rest: string] {
  let end = jamo.length;
  while (end > 0 && !isOfKind(asKeys(jamo.slice(0, end)))) end--;
  return [asKeys(jamo.slice(0, end)), jamo.slice(end)];
}

/**
 * Makes what syllables it can, and leaves other jamo as they are. `divides` is asked about the
 * consonants between two vowels when the last two are alike: do those belong to different syllables?
 */
function assemble(jamo: string, divides: (consonants: string) => boolean): string {
  // Consonants and vowels by turns, beginning and ending with consonants, which may be none.
  const runs = jamo.split(VOWEL_RUN);
  const initialOf = (index: number): string => {
    const consonants = runs[index] ?? '';
    if (index === runs.length - 1) return '';
    const double = DOUBLE_AT_END.test(consonants) && (index === 0 || !divides(consonants));
    return consonants.slice(double ? -2 : -1);
  };
  const beforeInitial = (index: number): string => {
    const consonants = runs[index] ?? '';
    return consonants.slice(0, consonants.length - initialOf(index).length);
  };

  let text = asKeys(beforeInitial(0));
  for (let index = 1; index < runs.length; index += 2) {
    const initial = asKeys(initialOf(index - 1));
    const [vowel, spareVowels] = takeOne(tilesOfKeys(runs[index] ?? ''), canBeJungseong);
    const after = beforeInitial(index + 1);
    if (!canBeChoseong(initial)) {
      text += initial + vowel + spareVowels + after;
    } else if (spareVowels) {
      text += combineCharacter(initial, vowel) + spareVowels + after;
    } else {
      const [final, spare] = takeOne(after, canBeJongseong);
      text += combineCharacter(initial, vowel, final) + spare;
    }
  }
  return text;
}

/**
 * The syllables that tiles spell when the keys are not known, by the server's rule: a double opens
 * the next syllable (오빠), except that words like 학교 and 햇살 outnumber 토끼 and 아저씨.
 */
export function compose(tiles: string): string {
  return assemble(tiles, (consonants) => consonants === 'ㄱㄱ' || consonants === 'ㅅㅅ');
}

/**
 * The syllables that an input method would show for these keys: 낮잠 for ㅈ and ㅈ, and 토끼 for ㄲ.
 * Unlike one, it also makes ㅐ of ㅏ and ㅣ, and a double of two keys that can be nothing else (날짜).
 */
export function spell(keys: string): string {
  return assemble(keys, (consonants) => canBeJongseong(asKeys(consonants.slice(0, -1))));
}
