import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { labelled } from './labels.mjs';
import { places } from './places.mjs';

const LENGTHS = [4, 5, 6, 7, 8];
const EVERYDAY_SIZE = 35;
const WIDE_SIZE = 80;
// Days, months, peoples and languages. The next size is mostly people's names.
const CAPITALISED_SIZE = 40;

const isPlain = (word) => /^[a-z]+$/.test(word);
const entriesIn = (file) => readFileSync(file, 'latin1').split(/\s+/);

/** SCOWL's files are named SPELLING-KIND.SIZE; a larger size holds rarer words. */
function scowl(folder, lists, largestSize) {
  return readdirSync(folder)
    .filter((name) => {
      const [, list, size] = name.match(/^(.+)\.(\d+)$/) ?? [];
      return list && lists.test(list) && Number(size) <= largestSize;
    })
    .flatMap((name) => entriesIn(join(folder, name)));
}

/** What the word would be without -s, -es, -ies, -d, -ed or -ied. */
function plainStems(word) {
  if (!/([^s]s|ed)$/.test(word)) return [];
  return [word.slice(0, -1), word.replace(/e[sd]$/, ''), word.replace(/ie[sd]$/, 'y')];
}

/** What it would be without -ing, -est or -ier, or -ed after a doubled letter, or as a singular of -men or -ves. */
function furtherStems(word) {
  const root = word.match(/^(.{2,})(ing|est|ed)$/)?.[1];
  return [
    ...(root ? [root, `${root}e`, root.replace(/(.)\1$/, '$1'), root.replace(/ck$/, 'c')] : []),
    word.replace(/ie(r|st)$/, 'y'),
    word.replace(/ying$/, 'ie'),
    word.replace(/men$/, 'man'),
    word.replace(/ves$/, 'f'),
    word.replace(/ves$/, 'fe'),
  ];
}

function knownWords(scowlFolder, modules) {
  const capitalised = scowl(scowlFolder, /^english-upper$/, CAPITALISED_SIZE);
  return [
    ...entriesIn(join(modules, 'word-list/words.txt')),
    ...scowl(scowlFolder, /-words$/, WIDE_SIZE),
    ...capitalised.map((word) => word.toLowerCase()),
    ...places(modules, 'en').map((name) => name.normalize('NFD').replace(/\p{M}/gu, '')),
    ...labelled('more-guesses.txt'),
  ].filter(isPlain);
}

export function englishLists(scowlFolder, modules) {
  const everyday = new Set(
    scowl(scowlFolder, /^(english|american)-words$/, EVERYDAY_SIZE).filter(isPlain),
  );
  const known = new Set(knownWords(scowlFolder, modules));
  const neverAnswers = labelled('never-answers.txt');
  const notInflected = labelled('not-inflected.txt');

  function isInflected(word) {
    // The five-letter calendar was fixed with the first rule alone, and never changes.
    const stems =
      word.length === 5 ? plainStems(word) : [...plainStems(word), ...furtherStems(word)];
    return !notInflected.has(word) && stems.some((stem) => stem !== word && everyday.has(stem));
  }

  return LENGTHS.map((length) => {
    const answers = new Set(
      [...everyday].filter(
        (word) => word.length === length && !isInflected(word) && !neverAnswers.has(word),
      ),
    );
    const guesses = [...known].filter((word) => word.length === length && !answers.has(word));
    return { name: `en-${length}`, answers: [...answers], guesses };
  });
}
