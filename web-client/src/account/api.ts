import { addressOf } from '../connection/address';
import {
  becomeGuest,
  type Guest,
  guestNotice,
  requestAsGuest,
  spareCode,
} from '../connection/guest';
import { request } from '../connection/http';
import { dropLists } from '../state/guestStorage';

export interface Recovery {
  /** Only when it has just been made. */
  code?: string;
  since?: number;
  /** When a replacement that is waiting will take over. */
  replacedAt?: number;
}

export interface OwnedRoom {
  code: string;
  title?: string;
  game: string;
}

export function newTransferCode(): Promise<{ code: string; expiresAt: number }> {
  return requestAsGuest('guests/me/transfer', {});
}

/** Opens a page afresh as another guest, or as nobody. */
function restartAs(guest: Guest | undefined, address: string): void {
  history.replaceState(null, '', address);
  void becomeGuest(guest).then(() => location.reload());
}

export async function acceptTransfer(code: string): Promise<void> {
  const guest = await request<Guest>('guests/transfer', undefined, { code });
  guestNotice.write('arrived');
  restartAs(guest, location.pathname + location.search);
}

export async function recoverWith(code: string): Promise<void> {
  const guest = await request<Guest>('guests/recover', undefined, { code });
  guestNotice.write('arrived');
  restartAs(guest, addressOf(''));
}

export function fetchRecovery(): Promise<Recovery> {
  return requestAsGuest('guests/me/recovery');
}

export function newRecoveryCode(current?: string): Promise<Recovery> {
  return requestAsGuest('guests/me/recovery', { current });
}

export async function signOutElsewhere(): Promise<void> {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const transfer = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  spareCode.write(transfer);
  await becomeGuest(await requestAsGuest<Guest>('guests/me/reset', { transfer }));
  spareCode.write(undefined);
}

/** What deleting this guest would do to the rooms that they own. */
export function fetchDeletion(): Promise<{ deleted: OwnedRoom[]; passedOn: OwnedRoom[] }> {
  return requestAsGuest('guests/me/deletion');
}

export async function deleteSelf(): Promise<void> {
  await requestAsGuest('guests/me', undefined, { method: 'DELETE' });
  dropLists();
  guestNotice.write('deleted');
  restartAs(undefined, addressOf(''));
}
