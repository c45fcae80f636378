import { listsInBrowser } from '../state/upgrade';
import { LONGEST_NAME, loadLists, type SavedList, savedLists, saveList } from './library';

type BrowserList = ReturnType<typeof listsInBrowser.read>[number];

const MOST_BYTES = 512 * 1024;

/** The same for the same list, so that a second tab or a second try saves nothing twice. */
function idOf(list: SavedList): string {
  let hash = 0n;
  for (const character of JSON.stringify(list))
    hash = BigInt.asUintN(64, hash * 1_000_003n + BigInt(character.codePointAt(0) ?? 0));
  return `browser-${hash.toString(36)}`;
}

/** A list can be larger as JSON than the file that it came from. It then goes in two halves. */
function fitting(list: SavedList): SavedList[] {
  if (new Blob([JSON.stringify(list)]).size <= MOST_BYTES || list.words.length < 2) return [list];
  const middle = Math.ceil(list.words.length / 2);
  return [list.words.slice(0, middle), list.words.slice(middle)].flatMap((words, index) =>
    fitting({ ...list, name: `${list.name.slice(0, LONGEST_NAME - 4)} (${index + 1})`, words }),
  );
}

/** These lists were in English or Korean, and their names were never checked. */
function converted({ name, language, words }: BrowserList): SavedList {
  const first = words[0]?.word ?? '';
  return {
    name: name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').trim() || first,
    language: language ?? (/\p{Script=Hangul}/u.test(first) ? 'ko' : 'en'),
    words,
  };
}

async function move(list: BrowserList): Promise<void> {
  for (const part of fitting(converted(list))) {
    const id = idOf(part);
    if (!savedLists.value.some((saved) => saved.id === id)) await saveList(id, part);
  }
  listsInBrowser.write(listsInBrowser.read().filter(({ name }) => name !== list.name));
}

/**
 * Loads the saved lists, and moves this browser's to the server. Each stays here until the server
 * has it. Gives the first failure of a move, if there is one.
 */
export async function loadAndMoveLists(): Promise<unknown> {
  await loadLists();
  let failure: unknown;
  for (const list of [...listsInBrowser.read()].reverse()) {
    await move(list).catch((error) => {
      failure ??= error;
    });
  }
  return failure;
}
