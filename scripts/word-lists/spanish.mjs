import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { hunspell } from './hunspell.mjs';
import { labelled } from './labels.mjs';
import { places } from './places.mjs';

const LENGTHS = [4, 5, 6];
// wordfreq's band N holds the words that are 10^(-N/100) of all text. This is 1.6 in a million.
const RAREST_EVERYDAY_BAND = 580;

/** Accents and the diaeresis go, and ñ stays. */
function tilesOf(word) {
  return word
    .normalize('NFD')
    .replace(/[\u0301\u0308]/g, '')
    .normalize('NFC');
}

function frequencyBands(file, modules) {
  const { decode } = createRequire(import.meta.url)(resolve(modules, '@msgpack/msgpack'));
  const [, ...bands] = decode(gunzipSync(readFileSync(file)));
  return new Map(bands.flatMap((words, band) => words.map((word) => [word, band])));
}

export function spanishLists(headwordFile, frequencyFile, modules) {
  const headwords = readFileSync(headwordFile, 'utf8').normalize('NFC').split('\n');
  const speller = join(modules, 'dictionary-es/index');
  const { stems, forms } = hunspell(`${speller}.aff`, `${speller}.dic`);
  const bands = frequencyBands(frequencyFile, modules);
  const band = (word) => bands.get(word) ?? Number.MAX_SAFE_INTEGER;
  const isEveryday = (word) => band(word) <= RAREST_EVERYDAY_BAND;

  // Each dictionary has oddities that the other lacks.
  const spellerStems = new Set(stems);
  const neverAnswers = labelled('never-answers-es.txt');
  const answers = new Set([
    ...headwords.filter(
      (word) => spellerStems.has(word) && isEveryday(word) && !neverAnswers.has(word),
    ),
    ...labelled('more-answers-es.txt'),
  ]);
  const wellKnownNames = stems
    .filter((word) => /^\p{Lu}\p{Ll}+$/u.test(word))
    .map((word) => word.toLowerCase())
    .filter(isEveryday);
  const known = [
    ...answers,
    ...headwords,
    ...forms,
    ...wellKnownNames,
    ...places(modules, 'es'),
    ...labelled('more-guesses-es.txt'),
  ].filter((word) => LENGTHS.includes(word.length) && /^[a-zñáéíóúü]+$/.test(word));

  // Of words with the same tiles, an answer gives the spelling, and otherwise the commonest word.
  const byTiles = new Map();
  for (const word of known.toSorted(
    (a, b) => answers.has(b) - answers.has(a) || band(a) - band(b),
  )) {
    if (!byTiles.has(tilesOf(word))) byTiles.set(tilesOf(word), word);
  }

  return LENGTHS.map((length) => {
    const words = [...byTiles.values()].filter((word) => word.length === length);
    return {
      name: `es-${length}`,
      answers: words.filter((word) => answers.has(word)),
      guesses: words.filter((word) => !answers.has(word)),
    };
  });
}
