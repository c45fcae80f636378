import type { TextId } from './ids';

type About = Record<Extract<TextId, `language.${string}`>, string>;

const found = import.meta.glob<About>('./catalogues/*.ts', {
  eager: true,
  import: 'default',
  query: '?about',
});

/** The languages that the pages come in: one for each catalogue, whose file is named by its tag. */
export const languages = Object.entries(found).map(([path, about]) => ({
  tag: path.slice('./catalogues/'.length, -'.ts'.length),
  name: about['language.name'],
  defaultPlayer: about['language.defaultPlayer'],
}));

const FALLBACK = 'en';

/** The first of the wanted tags that has a catalogue. `pt-BR` takes its own, or else that of `pt`. */
export function bestLanguage(wanted: readonly string[]): string {
  const candidates = wanted.flatMap((tag) => [tag, tag.replace(/-.*/, '')]);
  const known = candidates.map((candidate) =>
    languages.find(({ tag }) => tag.toLowerCase() === candidate.toLowerCase()),
  );
  return known.find(Boolean)?.tag ?? FALLBACK;
}
