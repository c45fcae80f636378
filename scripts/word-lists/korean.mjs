import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { labelled } from './labels.mjs';
import { places } from './places.mjs';

const PACKAGE = 'pd-korean-noun-list-for-wordles';
const LENGTHS = [5, 6, 7];

// A syllable's three parts as basic jamo, each in Unicode's order.
const INITIALS = 'ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(' ');
const VOWELS =
  'ㅏ ㅏㅣ ㅑ ㅑㅣ ㅓ ㅓㅣ ㅕ ㅕㅣ ㅗ ㅗㅏ ㅗㅏㅣ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅓㅣ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ'.split(
    ' ',
  );
const FINALS =
  'ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(
    ' ',
  );

function tilesOf(word) {
  return [...word.normalize('NFD')]
    .map((jamo) => jamo.codePointAt(0))
    .map((code) => INITIALS[code - 0x1100] ?? VOWELS[code - 0x1161] ?? FINALS[code - 0x11a8])
    .join('');
}

function inSyllables(words) {
  return words.map((word) => word.normalize('NFC')).filter((word) => /^[가-힣]+$/.test(word));
}

export function koreanLists(modules) {
  const source = createRequire(import.meta.url)(resolve(modules, PACKAGE));
  const common = new Set(inSyllables(source.COMMON_NOUNS));
  const neverAnswers = labelled('never-answers-ko.txt');

  // Two words can have the same tiles. The first of them is kept, so the everyday ones come first.
  const byTiles = new Map();
  for (const word of [
    ...labelled('spellings-ko.txt'),
    ...common,
    ...labelled('more-guesses-ko.txt'),
    ...inSyllables(source.ALL_NOUNS),
    ...inSyllables(places(modules, 'ko')),
  ]) {
    if (!byTiles.has(tilesOf(word))) byTiles.set(tilesOf(word), word);
  }

  const isAnswer = (word) => common.has(word) && !neverAnswers.has(word);
  return LENGTHS.map((length) => {
    const words = [...byTiles].filter(([tiles]) => tiles.length === length).map(([, word]) => word);
    return {
      name: `ko-${length}`,
      answers: words.filter(isAnswer),
      guesses: words.filter((word) => !isAnswer(word)),
    };
  });
}
