import { keepFor } from '../state/guestStorage';
import { saved, savedInTab } from '../state/saved';
import { needsHostKey, withHostKey } from './hostKey';
import { failedWith, type RequestOptions, request } from './http';

export interface Guest {
  id: string;
  token: string;
}

const guest = saved<Guest | undefined>('guest', undefined);

/** A transfer code that brings the guest back if the answer to a reset was lost. */
export const spareCode = saved<string | undefined>('spareCode', undefined);

/** What to tell the visitor after the reload that a change of guest causes. */
export const guestNotice = savedInTab<'signedOut' | 'deleted' | 'arrived' | undefined>(
  'notice',
  undefined,
);

export const knownGuest = guest.read;

/** If the browser was another guest before, the page reloads and this never settles. */
export function becomeGuest(next: Guest | undefined): Promise<void> {
  guest.write(next);
  return keepFor(next?.id);
}

/** Stores a new guest, unless another tab has stored one meanwhile: both tabs must be the same guest. */
async function adopt(fresh: Guest): Promise<Guest> {
  const first = guest.read() ?? fresh;
  await becomeGuest(first);
  if (first.id !== fresh.id) renewCookie();
  return first;
}

/** The cookie brings this guest back if the page's storage is lost. A failure is ignored, since each visit renews it. */
export function renewCookie(): void {
  const token = guest.read()?.token;
  if (token) request('guests/me', token).catch(() => undefined);
}

/** After any failure but a refusal, making a new guest would overwrite a cookie that may be good. */
function signIn(path: string, body: object): Promise<Guest | undefined> {
  return request<Guest>(path, undefined, body).catch((error) => {
    if (failedWith(error, 400, 401)) return undefined;
    throw error;
  });
}

async function findGuest(): Promise<Guest | undefined> {
  const code = spareCode.read();
  const found =
    (await signIn('guests/resume', {})) ??
    (code ? await signIn('guests/transfer', { code }) : undefined);
  return found ?? guest.read();
}

/** Parts of a page that ask at once share one search, since a spare code works only once. */
let search: Promise<Guest | undefined> | undefined;
let wasRefused = false;

/** The guest that this browser has been before, if any. */
export async function resumeGuest(): Promise<Guest | undefined> {
  if (!guest.read()) {
    search ??= findGuest().finally(() => {
      search = undefined;
    });
  }
  const found = guest.read() ?? (await search);
  if (found) return adopt(found);
  if (wasRefused && !guestNotice.read()) guestNotice.write('signedOut');
  await keepFor(undefined);
  return undefined;
}

export async function ensureGuest(): Promise<Guest> {
  return (await resumeGuest()) ?? adopt(await request<Guest>('guests', undefined, {}));
}

/** For a token that the server refuses: its guest has signed out everywhere, or the data was replaced. */
export function forgetGuest(refused: Guest): void {
  if (guest.read()?.token !== refused.token) return;
  guest.write(undefined);
  wasRefused = true;
}

async function requestWithToken<T>(
  path: string,
  body?: object,
  options?: RequestOptions,
): Promise<T> {
  const current = await ensureGuest();
  try {
    return await request<T>(path, current.token, body, options);
  } catch (error) {
    if (!failedWith(error, 401)) throw error;
    forgetGuest(current);
    return request<T>(path, (await ensureGuest()).token, body, options);
  }
}

/** Signs in again if the token is refused, and asks for the host key if the request makes a room and needs it. */
export function requestAsGuest<T>(
  path: string,
  body?: object,
  options?: RequestOptions,
): Promise<T> {
  return requestWithToken<T>(path, body, options).catch((error) => {
    if (!needsHostKey(error)) throw error;
    return withHostKey(
      (headers) => requestWithToken<T>(path, body, { ...options, headers }),
      error,
    );
  });
}
