import { expect, test } from 'vitest';
import { mainSources, sourcePaths } from './sources.test-support';

const IN_A_MODE = /^modes\/(\w+)\//;
const MOST_FILES = 22;
const MOST_LINES = 250;

const general = mainSources.filter(({ path }) => !IN_A_MODE.test(path));
const modeFolders = new Set(sourcePaths.flatMap((path) => IN_A_MODE.exec(path)?.[1] ?? []));

/** A field of one word may be anybody's, as `path` is, so only those of several are collected. */
const modeFields = mainSources
  .filter(({ path }) => /^modes\/\w+\/state\.ts$/.test(path))
  .flatMap(({ content }) => content.match(/(?<=^ +)[a-z]+[A-Z]\w*(?=\??:)/gm) ?? []);
const PLAIN_FIELDS = ['pot', 'lives', 'puzzle', 'spelling', 'meaning', 'dictionary'];

/** The names of modes and of their fields in some code, its comments aside. */
function modeNamesIn(code: string): string[] {
  const folders = [...modeFolders].join('|');
  const fields = [...modeFields, ...PLAIN_FIELDS].join('|');
  const withoutComments = code.replace(/\/\*[\s\S]*?\*\/|(?<!\S)\/\/.*/g, '');
  return withoutComments.match(new RegExp(`${folders}|\\b(${fields})\\b`, 'gi')) ?? [];
}

test('the name of a mode or of its field is noticed in code, and not in a comment', () => {
  const code = "pace === 'survival' ? board.stepsShort : round.pot; // the bridge's spot";
  expect(modeNamesIn(code)).toEqual(['survival', 'stepsShort', 'pot']);
  expect(general.map(({ path }) => path)).toContain('room/RoomPage.tsx');
});

test('only a mode’s own folder names a mode or its fields', () => {
  const found = general.flatMap(({ path, content }) =>
    modeNamesIn(content).map((name) => `${path}: ${name}`),
  );
  expect(found).toEqual([]);
});

test('the pages ask a mode about its pace, and compare no ids', () => {
  const comparing = general.filter(({ content }) => /\b(pace|game)(\.id)? [!=]== '/.test(content));
  expect(comparing.map(({ path }) => path)).toEqual([]);
});

test('no mode adds its fields to the shared parts of a room, where the pages could read them', () => {
  const adding = mainSources.filter(({ content }) =>
    /declare module '.*protocol\/room'/.test(content),
  );
  expect(adding.map(({ path }) => path)).toEqual([]);
});

test('no folder is crowded, and no file is long', () => {
  const folders = sourcePaths.map((path) => path.replace(/[^/]*$/, ''));
  const crowded = folders.filter(
    (folder) => folders.filter((other) => other === folder).length > MOST_FILES,
  );
  const long = mainSources.filter(
    ({ content }) => content.trimEnd().split('\n').length > MOST_LINES,
  );
  expect([...new Set(crowded), ...long.map(({ path }) => path)]).toEqual([]);
});
