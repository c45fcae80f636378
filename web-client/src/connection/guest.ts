import { saved } from '../state/saved';
import { failedWith, request } from './http';

export interface Guest {
  id: string;
  token: string;
}

const guest = saved<Guest | undefined>('guest', undefined);

export const knownGuest = guest.read;

export const becomeGuest = guest.write;

/** Stores a new guest, unless another tab has stored one meanwhile: both tabs must be the same guest. */
function adopt(fresh: Guest): Guest {
  const first = guest.read() ?? fresh;
  guest.write(first);
  if (first.id !== fresh.id) renewCookie();
  return first;
}

/** The cookie brings this guest back if the page's storage is lost. A failure is ignored, since each visit renews it. */
export function renewCookie(): void {
  const token = guest.read()?.token;
  if (token) request('guests/me', token).catch(() => undefined);
}

/** The guest that this browser has been before, if any. */
export async function resumeGuest(): Promise<Guest | undefined> {
  try {
    return guest.read() ?? adopt(await request<Guest>('guests/resume', undefined, {}));
  } catch (error) {
    // After any other failure, making a new guest would overwrite a cookie that may be good.
    if (failedWith(error, 401)) return undefined;
    throw error;
  }
}

export async function ensureGuest(): Promise<Guest> {
  return (await resumeGuest()) ?? adopt(await request<Guest>('guests', undefined, {}));
}

/** For a token that the server doesn't know, as after its data folder was replaced. */
export function forgetGuest(refused: Guest): void {
  if (guest.read()?.token === refused.token) guest.write(undefined);
}

export async function requestAsGuest<T>(path: string, body?: object): Promise<T> {
  const current = await ensureGuest();
  try {
    return await request<T>(path, current.token, body);
  } catch (error) {
    if (!failedWith(error, 401)) throw error;
    forgetGuest(current);
    return request<T>(path, (await ensureGuest()).token, body);
  }
}
