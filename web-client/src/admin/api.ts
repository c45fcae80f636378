import { asKey } from '../connection/hostKey';
import { type RequestOptions, request } from '../connection/http';
import { savedInTab } from '../state/saved';

export interface Peak {
  at: number;
  people: number;
  rooms: number;
}

export interface Status {
  people: number;
  rooms: number;
  roomsLastDay: number;
  roomsStored: number;
  lastDay: Peak[];
  nodes: { people: number; memoryUsed: number; memoryLimit: number }[];
  storage: {
    bytes: number;
    freeBytes?: number;
    backups: number;
    lastBackup?: number;
  };
  open: boolean;
}

export interface FoundRoom {
  code: string;
  title?: string;
  game?: string;
  players: number;
  playing: boolean;
  listed: boolean;
  hostName?: string;
  idleSeconds: number;
  damaged: boolean;
}

export type Filter = 'inUse' | 'listed' | 'all';

/** It lasts as long as the tab. */
export const adminKey = savedInTab('adminKey', '');

function asOperator<T>(path: string, body?: object, options?: RequestOptions): Promise<T> {
  return request(`admin/${path}`, adminKey.read(), body, options);
}

export async function signIn(typed: string): Promise<void> {
  await request('admin/status', asKey(typed));
  adminKey.write(typed);
}

export function fetchStatus(): Promise<Status> {
  return asOperator('status');
}

export function findRooms(
  q: string,
  filter: Filter,
  after: string,
): Promise<{ rooms: FoundRoom[]; next?: string }> {
  return asOperator(
    `rooms?${new URLSearchParams({ q, after, ...(filter !== 'all' && { [filter]: 'true' }) })}`,
  );
}

export function deleteRoom(code: string): Promise<void> {
  return asOperator(`rooms/${code}`, undefined, { method: 'DELETE' });
}

export function unlistRoom(code: string): Promise<void> {
  return asOperator(`rooms/${code}/unlist`, {});
}

export function allowNewRooms(open: boolean): Promise<void> {
  return asOperator('new-rooms', { open });
}
