import { requestAsGuest } from '../connection/guest';
import { Store } from '../state/store';

export interface ListSummary {
  id: string;
  name: string;
  language: string;
  size: number;
}

/** What a list's entries are is its game's business. */
export interface SavedList<Entry = unknown> {
  name: string;
  language: string;
  words: Entry[];
}

export interface SavedClass {
  id: string;
  name: string;
  pupils: { name: string; pin: string }[];
}

export const LONGEST_NAME = 60;

/** The guest's, the latest first, as of the last `loadLists`. */
export const savedLists = new Store<ListSummary[]>([]);
/** By name, as of the last `loadClasses`. */
export const savedClasses = new Store<SavedClass[]>([]);

/** The page makes the id, so that a request that is sent again saves nothing twice. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('-');
}

export async function loadLists(): Promise<void> {
  savedLists.set((await requestAsGuest<{ lists: ListSummary[] }>('guests/me/lists')).lists);
}

export function fetchList<Entry>(id: string): Promise<SavedList<Entry>> {
  return requestAsGuest(`guests/me/lists/${id}`);
}

const without = <T extends { id: string }>(all: Store<T[]>, id: string) =>
  all.value.filter((one) => one.id !== id);

export async function saveList(id: string, list: SavedList): Promise<void> {
  const saved = await requestAsGuest<ListSummary>(`guests/me/lists/${id}`, list, { method: 'PUT' });
  savedLists.set([saved, ...without(savedLists, id)]);
}

export async function deleteList(id: string): Promise<void> {
  await requestAsGuest(`guests/me/lists/${id}`, undefined, { method: 'DELETE' });
  savedLists.set(without(savedLists, id));
}

function setClasses(classes: SavedClass[]): void {
  savedClasses.set(classes.sort((a, b) => a.name.localeCompare(b.name, [], { numeric: true })));
}

export async function loadClasses(): Promise<void> {
  setClasses((await requestAsGuest<{ classes: SavedClass[] }>('guests/me/classes')).classes);
}

/** The server makes up the PINs that are missing. */
export async function saveClass(
  id: string,
  name: string,
  pupils: { name: string; pin?: string }[],
): Promise<void> {
  const path = `guests/me/classes/${id}`;
  const saved = await requestAsGuest<SavedClass>(path, { name, pupils }, { method: 'PUT' });
  setClasses([saved, ...without(savedClasses, id)]);
}

export async function deleteClass(id: string): Promise<void> {
  await requestAsGuest(`guests/me/classes/${id}`, undefined, { method: 'DELETE' });
  setClasses(without(savedClasses, id));
}

/** The wanted name, or one like it that no saved list has. */
export function unusedName(wanted: string): string {
  const start = wanted.slice(0, LONGEST_NAME - ' (1000)'.length).trim();
  let name = start;
  for (let copy = 2; listNamed(name); copy++) name = `${start} (${copy})`;
  return name;
}

export function listNamed(name: string): ListSummary | undefined {
  return savedLists.value.find((list) => list.name === name);
}
