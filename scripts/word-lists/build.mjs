// Builds the bundled word lists. docs/bundled-words.md says where to get the sources.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { englishLists } from './english.mjs';
import { koreanLists } from './korean.mjs';
import { spanishLists } from './spanish.mjs';

const SEED = 'tilerace';
const FOLDER = '../../src/main/resources/tilerace/words/';

const [dictFolder, modules, frequencyFile] = process.argv.slice(2);
if (!frequencyFile) {
  console.error('Usage: node scripts/word-lists/build.mjs DICT_FOLDER NODE_MODULES WORDFREQ_FILE');
  process.exit(2);
}

/** Sorting by a seeded hash is a shuffle that no version of Node can change. */
function shuffled(words) {
  const key = (word) => createHash('sha256').update(`${SEED}:${word}`).digest('hex');
  return words.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}

function write(name, words) {
  writeFileSync(new URL(FOLDER + name, import.meta.url), `${words.join('\n')}\n`);
  console.log(`${name}: ${words.length} words`);
}

const lists = [
  ...englishLists(join(dictFolder, 'scowl'), modules),
  ...koreanLists(modules),
  ...spanishLists(join(dictFolder, 'spanish'), frequencyFile, modules),
];
for (const { name, answers, guesses } of lists) {
  const prefix = name === 'en-5' ? '' : `${name}-`;
  write(`${prefix}words.txt`, shuffled(answers));
  write(`${prefix}guesses.txt`, guesses.toSorted());
}
