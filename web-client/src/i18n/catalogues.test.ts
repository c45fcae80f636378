import { readFileSync } from 'node:fs';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import { mainSources } from '../sources.test-support';
import { languages } from './languages';

const ENTRY = /^ {2}'([\w.]+)': '(.*)',$/gm;

/** Read as text, so that an entry which is out of order, repeated or on two lines shows. */
function entriesOf(tag: string): [id: string, text: string][] {
  const source = readFileSync(new URL(`./catalogues/${tag}.ts`, import.meta.url), 'utf8');
  return [...source.matchAll(ENTRY)].map(([, id, text]) => [id, text]);
}

function placeholdersIn(message: CompiledMessage): string[] {
  const names = [message].flat().flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type = '', cases] = token;
    const branches = /plural|select/.test(type) ? Object.values(cases).filter(Array.isArray) : [];
    return [name, ...branches.flatMap(placeholdersIn)];
  });
  return [...new Set(names)].sort();
}

function placeholdersById(tag: string): Record<string, string[]> {
  return Object.fromEntries(
    entriesOf(tag).map(([id, text]) => [id, placeholdersIn(compileMessageOrThrow(text))]),
  );
}

/** An id that is put together needs two fixed parts, or it would pass a whole page's texts as used. */
function unusedIds(ids: string[], code: string): string[] {
  const templates = [...code.matchAll(/\bt\(\s*`([\w.]+\.)\$\{[^`]+\}`/g)]
    .filter(([, group]) => group.split('.').length > 2)
    .map(([, group]) => new RegExp(`^${group}\\w+$`));
  return ids.filter((id) => !code.includes(`'${id}'`) && !templates.some((one) => one.test(id)));
}

test('the catalogues are found', () => {
  expect(languages.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['English', 'Español', '한국어']),
  );
  expect(placeholdersById('en')['club.yesterdayWon']).toEqual(['n', 'names']);
});

describe.each(languages)('$tag', ({ tag }) => {
  test('has every text, with the same placeholders, and no other', () => {
    expect(placeholdersById(tag)).toEqual(placeholdersById('en'));
  });

  test('has one entry a line, sorted by id, and none empty', async () => {
    const { default: loaded } = await import(`./catalogues/${tag}.ts`);
    const filled = entriesOf(tag).filter(([, text]) => text);
    expect(filled.map(([id]) => id)).toEqual(Object.keys(loaded).sort());
  });
});

test('no Korean text is left in English, nor the reverse', () => {
  expect(entriesOf('en').filter(([, text]) => /\p{Script=Hangul}/u.test(text))).toEqual([]);
  const untranslated = entriesOf('ko').filter(
    ([, text]) => /[a-z]{2}/.test(text) && !/\p{Script=Hangul}/u.test(text),
  );
  expect(untranslated).toEqual([['language.ofRooms', 'ko']]);
});

test('no Spanish sentence is left in English', () => {
  const english = new Map(entriesOf('en'));
  const same = entriesOf('es').filter(([id, text]) => english.get(id) === text);
  expect(same.filter(([, text]) => /[a-z] [a-z]{2}/.test(text.replace(/\{.*\}/, '')))).toEqual([]);
});

test('no translation calls a word English, since a room’s words may be in any language', () => {
  const naming = (tag: string) =>
    entriesOf(tag).flatMap(([id, text]) => (/영어|inglés/.test(text) ? id : []));
  expect([...naming('ko'), ...naming('es')]).toEqual(Array(2).fill('wordle.languages.en'));
});

test('every text is used', () => {
  const ids = entriesOf('en').map(([id]) => id);
  const code = mainSources.map(({ content }) => content).join('\n');
  expect(unusedIds(ids, code)).toEqual([]);
  expect(unusedIds(['room.forgotten', ...ids], code)).toEqual(['room.forgotten']);
});

/** Words that stand in markup itself, as an element's text or as a label. */
function wordsInMarkup(code: string): string[] {
  const texts = code.matchAll(/[^=]>([^<>{}]+)<\/|(?:aria-label|title|placeholder|alt)="([^"]+)"/g);
  return [...texts].flatMap(([, text, label]) => (text ?? label).match(/\p{L}{2,}/gu) ?? []);
}

test('no page has a text of its own, but for names and keys', () => {
  const words = mainSources
    .filter(({ path }) => path.endsWith('.tsx'))
    .flatMap(({ content }) => wordsInMarkup(content));
  expect(words.filter((word) => !['Tilerace', 'Alt', 'Enter'].includes(word))).toEqual([]);
  expect(wordsInMarkup('<p title="Hi">Well {name}</p><b>done</b>')).toEqual(['Hi', 'done']);
});
