import { Store } from '../state/store';

/** Where Tilerace is mounted, with its final slash. Read once, before any navigation moves it. */
const root = new URL(document.baseURI);

export function addressOf(path: string): string {
  return new URL(path, root).href;
}

export function currentPath(): string {
  return location.pathname.slice(root.pathname.length);
}

export function socketAddress(): string {
  return addressOf('ws').replace(/^http/, 'ws');
}

/** Whether this page's address would lead another device to itself. */
export function isLoopback(): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1]|0\.0\.0\.0)$/.test(root.hostname);
}

function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function clearAddressFragment(): void {
  history.replaceState(null, '', location.href.split('#')[0]);
}

/** The fields after the `#` of the link that opened this page. */
export const fragment = new Store(readFragment());

export function rereadFragment(): void {
  fragment.set(readFragment());
}
