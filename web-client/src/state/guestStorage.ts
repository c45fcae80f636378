/** All that the browser keeps belongs to one guest, and is removed when it becomes another. */

const PREFIX = 'tilerace.';
const OWNER = `${PREFIX}keptFor`;

/** The exceptions: what belongs to the device, and the guest's token, which is replaced and not removed. */
const OF_DEVICE = ['codeHidden', 'format', 'guest', 'language', 'notice', 'preferences'];

/** Lists that the server has no copy of yet. They are set aside until their guest comes back. */
const LISTS = `${PREFIX}wordLists`;

function listsOf(guest: string): string {
  return `tilerace-aside.${guest}`;
}

/** Empty once a guest has gone, and absent if there has been none or storage is blocked. */
function storedOwner(): string | undefined {
  try {
    return localStorage.getItem(OWNER) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The guest whose data this page has in memory. */
let pageOwner = storedOwner();
let reloading = false;

function isOfDevice(key: string): boolean {
  return !key.startsWith(PREFIX) || OF_DEVICE.includes(key.slice(PREFIX.length));
}

function hasChangedHands(): boolean {
  const owner = storedOwner();
  return reloading || (!!pageOwner && owner !== undefined && owner !== pageOwner);
}

/** A page that is left over from an earlier guest must not store what it remembers of them. */
export function mayWrite(key: string): boolean {
  return isOfDevice(key) || !hasChangedHands();
}

function move(storage: Storage, from: string, to: string): void {
  const value = storage.getItem(from);
  if (value === null) return;
  storage.removeItem(from);
  storage.setItem(to, value);
}

/** Says whether the storage was another guest's. What a visitor has stored goes to the guest that they become. */
function handOver(open: () => Storage, guest: string): boolean {
  let changed = false;
  try {
    const storage = open();
    const earlier = storage.getItem(OWNER) ?? '';
    if (earlier === guest) return false;
    if (earlier) {
      changed = true;
      move(storage, LISTS, listsOf(earlier));
      for (const key of Object.keys(storage)) if (!isOfDevice(key)) storage.removeItem(key);
    }
    storage.setItem(OWNER, guest);
    move(storage, listsOf(guest), LISTS);
  } catch {
    // Storage is blocked or full. Whatever could not be stored lasts only as long as the page.
  }
  return changed;
}

/**
 * Makes the storage this guest's, or nobody's. If it was another's, the page reloads to forget them,
 * and the promise never settles, so that nothing which was begun for them goes on.
 */
export function keepFor(guest = ''): Promise<void> {
  if (!reloading) {
    const device = handOver(() => localStorage, guest);
    const tab = handOver(() => sessionStorage, guest);
    reloading = device || tab || (!!pageOwner && pageOwner !== guest);
    pageOwner = guest;
    if (reloading) location.reload();
  }
  return reloading ? new Promise(() => {}) : Promise.resolve();
}

/** For a guest who will never come back. */
export function dropLists(): void {
  try {
    localStorage.removeItem(LISTS);
  } catch {
    // Storage is blocked, so there are none.
  }
}

/** Reloads this tab when another one changes the guest. */
export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    if (key === OWNER && hasChangedHands()) void keepFor(storedOwner());
  });
}
