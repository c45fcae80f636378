import { dayKey, replaceDailies, type SeenDaily } from './dailies';
import { saved } from './saved';

const CURRENT_FORMAT = 2;

interface Invitation {
  code: string;
  key: string;
}

/** Format 1 could hold the one latest invitation apart from the list. */
function listInvitation(): void {
  const { code, key } = saved<Partial<Invitation>>('invitation', {}).read();
  const list = saved<Invitation[]>('invitations', []);
  if (code && key && !list.read().some((other) => other.code === code))
    list.write([...list.read(), { code, key }]);
}

/** Format 1 kept the pages' language among the preferences. */
function separateLanguage(): void {
  const preferences = saved<{ language?: string }>('preferences', {});
  const { language, ...others } = preferences.read();
  if (!language) return;
  saved('language', '').write(language);
  preferences.write(others);
}

/** Format 1 wrote a day as `2026-01-01 wordle en 5`, and not with the server's `wordle-en-5`. */
function renameDailies(): void {
  const dailies = saved<Record<string, SeenDaily>>('dailies', {});
  const renamed = Object.entries(dailies.read()).map(([key, seen]): [string, SeenDaily] => {
    const [date = '', ...series] = key.split(' ');
    return [dayKey(series.join('-'), date), seen];
  });
  if (renamed.length === 0) return;
  dailies.write({});
  replaceDailies(renamed);
}

/** Format 1 kept word lists here. `teach/browserLists.ts` moves them to the server. */
export const listsInBrowser = saved<
  { name: string; language?: string; words: { word: string }[] }[]
>('wordLists', []);

/** Brings this device's storage to the current format. Nothing else knows of earlier ones. */
export function upgradeStorage(): void {
  const format = saved('format', 1);
  try {
    if (format.read() >= CURRENT_FORMAT) return;
    listInvitation();
    separateLanguage();
    renameDailies();
    for (const name of ['invitation', 'lastDaily']) localStorage.removeItem(`tilerace.${name}`);
    format.write(CURRENT_FORMAT);
  } catch {
    // Storage is blocked, so there is nothing in it to upgrade.
  }
}
