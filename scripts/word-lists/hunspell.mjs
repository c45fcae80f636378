import { readFileSync } from 'node:fs';

const lines = (file) => readFileSync(file, 'utf8').split('\n');

/** The affix rules by their flag, which is one character. */
function readRules(file) {
  const rules = new Map();
  for (const line of lines(file).filter((text) => /^[PS]FX /.test(text))) {
    const [kind, flag, strip, addition, condition] = line.trim().split(/\s+/);
    if (!rules.has(flag)) {
      // A flag's first line is its heading.
      rules.set(flag, []);
      continue;
    }
    const [add, next = ''] = addition.split('/');
    const isPrefix = kind === 'PFX';
    rules.get(flag).push({
      isPrefix,
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      next,
      fits: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
    });
  }
  return rules;
}

/** Every stem of a Hunspell dictionary, and every form that its affixes make. */
export function hunspell(affixFile, stemFile) {
  const rules = readRules(affixFile);
  const fitting = (word, flags) =>
    [...flags].flatMap((flag) => rules.get(flag) ?? []).filter(({ fits }) => fits.test(word));

  const suffixed = (word, flags) => [
    word,
    ...fitting(word, flags)
      .filter(({ isPrefix, strip }) => !isPrefix && word.endsWith(strip))
      .flatMap(({ strip, add, next }) =>
        suffixed(word.slice(0, word.length - strip.length) + add, next),
      ),
  ];
  const prefixed = (word, flags) =>
    fitting(word, flags)
      .filter(({ isPrefix, strip }) => isPrefix && word.startsWith(strip))
      .map(({ strip, add }) => add + word.slice(strip.length));

  // The first line is a count.
  const entries = lines(stemFile)
    .slice(1)
    .map((line) => line.trim().split('/'));
  return {
    stems: entries.map(([stem]) => stem),
    forms: entries.flatMap(([stem, flags = '']) =>
      [stem, ...prefixed(stem, flags)].flatMap((word) => suffixed(word, flags)),
    ),
  };
}
