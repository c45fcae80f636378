import { mayWrite } from './guestStorage';
import { Store } from './store';

export interface Saved<T> {
  read(): T;
  write(value: T): void;
}

/** A value kept on this device, for as long as it has the same guest: see `guestStorage`. */
export function saved<T>(name: string, initial: T): Saved<T> {
  return savedIn(() => localStorage, name, initial);
}

/** A value kept on this device, which components can follow. */
export function savedStore<T>(name: string, initial: T): Store<T> {
  const { read, write } = saved(name, initial);
  const store = new Store(read());
  store.subscribe(write);
  return store;
}

/** A value that outlives a reload, and that other tabs neither see nor overwrite. */
export function savedInTab<T>(name: string, initial: T): Saved<T> {
  return savedIn(() => sessionStorage, name, initial);
}

/** Where storage is blocked or full, the value lasts as long as the page. */
function savedIn<T>(storage: () => Storage, name: string, initial: T): Saved<T> {
  const key = `tilerace.${name}`;
  let unsaved: T | undefined;
  return {
    read() {
      try {
        return unsaved ?? JSON.parse(storage().getItem(key) ?? 'null') ?? initial;
      } catch {
        return initial;
      }
    },
    write(value) {
      if (!mayWrite(key)) return;
      try {
        storage().setItem(key, JSON.stringify(value ?? null));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
