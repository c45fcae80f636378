import { i18n, type Messages } from '@lingui/core';
import { saved } from '../state/saved';
import { Store } from '../state/store';
import type { TextId, ValuesOf } from './ids';
import { bestLanguage } from './languages';

const catalogues = import.meta.glob<Messages>('./catalogues/*.ts', { import: 'default' });
/** The texts that only code behind `lazy` names. The build takes them out of the catalogues. */
const laterTexts = import.meta.glob<Messages>('./catalogues/*.ts', {
  import: 'default',
  query: '?later',
});

/** Empty until one is chosen, so that the pages go on following the browser. */
const chosen = saved('language', '');

/** The tag of the language that the pages are in. It changes once its catalogue has arrived. */
export const language = new Store('');

let latestWanted = '';
let laterWanted = false;

async function fetchTexts(tag: string, part: typeof catalogues): Promise<void> {
  i18n.load(tag, (await part[`./catalogues/${tag}.ts`]?.()) ?? {});
}

export async function loadLanguage(tag: string): Promise<void> {
  latestWanted = tag;
  await fetchTexts(tag, catalogues);
  if (laterWanted) await fetchTexts(tag, laterTexts);
  // A slow catalogue must not replace one that was asked for after it.
  if (tag !== latestWanted) return;
  i18n.activate(tag);
  language.set(tag);
}

export function loadLaterTexts(): Promise<void> {
  laterWanted = true;
  return fetchTexts(language.value, laterTexts);
}

export function loadVisitorsLanguage(): Promise<void> {
  return loadLanguage(bestLanguage([chosen.read(), ...navigator.languages]));
}

export function chooseLanguage(tag: string): Promise<void> {
  chosen.write(tag);
  return loadLanguage(tag);
}

/** Lingui decodes escapes in its result, which would let a name such as `\u202e` turn a line around. */
function verbatim(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value;
}

/** A text in the pages' language. */
export function t<Id extends TextId>(id: Id, ...[values]: ValuesOf<Id>): string {
  const entries = Object.entries(values ?? {}).map(([name, value]) => [name, verbatim(value)]);
  return i18n._(id, Object.fromEntries(entries));
}
