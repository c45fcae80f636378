/** How the letters of a Latin, Cyrillic or Greek alphabet become tiles. The server has the last word. */

const A_TO_Z = [...'abcdefghijklmnopqrstuvwxyz'];
/** ß is played as ss, and œ as oe. */
const PAIRS = A_TO_Z.flatMap((first) => A_TO_Z.map((second) => first + second));

/** `pt` for `pt-BR`. */
export function baseLanguage(tag: string): string {
  return tag.replace(/-.*/, '');
}

/**
 * The language whose capitals a tile takes, as Turkish has İ for i. Greek would drop an accent that
 * tells two tiles apart, so it takes none.
 */
export function casingOf(language = 'und'): string {
  return baseLanguage(language) === 'el' ? 'und' : language;
}

export function capitals(text: string, language?: string): string {
  return text.toLocaleUpperCase(casingOf(language));
}

/** ΐ has no capital of its own, and would pass for Ϊ. */
export function staysSmall(tile = ''): boolean {
  return tile.toUpperCase().length > tile.length;
}

/** The first candidate, or pair of letters, that the language's dictionaries sort as this letter. */
function sortingAs(letter: string, candidates: string[], language: string): string | undefined {
  const { compare } = new Intl.Collator(language, { sensitivity: 'base' });
  return [...candidates, ...PAIRS].find((other) => compare(other, letter) === 0);
}

function lettersOf(text: string, language: string): string[] {
  return text.toLocaleLowerCase(language).normalize('NFC').match(/\p{L}/gu) ?? [];
}

/** The tiles of a text, less whatever in it is no letter of this alphabet. */
export function tilesIn(text: string, alphabet: string[], language: string): string {
  const plainFirst = [...alphabet].sort(
    (a, b) => a.normalize('NFD').length - b.normalize('NFD').length,
  );
  const tiles = lettersOf(text, language).flatMap((letter) => [
    ...(alphabet.includes(letter) ? letter : (sortingAs(letter, plainFirst, language) ?? '')),
  ]);
  return tiles.filter((tile) => alphabet.includes(tile)).join('');
}

/** The same before a round, when the page has not been told the alphabet. */
export function likelyTiles(text: string, language: string, accents: boolean): string {
  const tileOf = (letter: string) => {
    const [plain = letter, ...marks] = letter.normalize('NFD');
    const simpler = accents ? [] : [plain, (plain + (marks[0] ?? '')).normalize('NFC')];
    const others = simpler.filter((other) => other !== letter);
    return A_TO_Z.includes(letter) ? letter : (sortingAs(letter, others, language) ?? letter);
  };
  return lettersOf(text, language).map(tileOf).join('');
}

export function isMark(key: string): boolean {
  return /^\p{M}$/u.test(key);
}

/** The tile that is this one with a further mark, in whichever order its marks were added. */
export function withMark(tile: string, mark: string, alphabet: string[]): string | undefined {
  const parts = (letter: string) => [...letter.normalize('NFD')].sort().join('');
  return alphabet.find((other) => parts(other) === parts(tile + mark));
}
