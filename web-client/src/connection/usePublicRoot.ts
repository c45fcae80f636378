import { useEffect } from 'preact/hooks';
import { Store, useStore } from '../state/store';
import { addressOf } from './address';
import { fetchPublicRoot } from './api';

const publicRoot = new Store(addressOf(''));
let asked = false;

/** The root of links that other devices can open. It is this page's own until the server answers. */
export function usePublicRoot(): string {
  useEffect(() => {
    if (asked) return;
    asked = true;
    fetchPublicRoot().then(
      (root) => publicRoot.set(root),
      () => {
        asked = false;
      },
    );
  }, []);
  return useStore(publicRoot);
}

export function useRoomAddress(code: string): string {
  return `${usePublicRoot()}r/${code}`;
}
