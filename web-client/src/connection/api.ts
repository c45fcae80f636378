import type {
  DayResults,
  ListedRoom,
  PlayedDay,
  Review,
  RoomEvent,
  RoomSummary,
  Snapshot,
} from '../protocol/messages';
import type { Settings } from '../protocol/room';
import type { ErrorCode } from '../protocol/vocabulary';
import { addressOf, isLoopback } from './address';
import { knownGuest, requestAsGuest } from './guest';
import { request } from './http';

export function createRoom(settings: Partial<Settings>): Promise<Snapshot> {
  return requestAsGuest('rooms', settings);
}

export function deleteRoom(code: string): Promise<void> {
  return requestAsGuest(`rooms/${code}`, undefined, { method: 'DELETE' });
}

export function fetchRoom(code: string): Promise<Snapshot> {
  return request(`rooms/${code}`);
}

/** The room in this guest's own view. */
export function fetchRoomAsGuest(code: string): Promise<Snapshot> {
  return requestAsGuest(`rooms/${code}`);
}

export async function fetchMyRooms({ clubsOnly = false } = {}): Promise<RoomSummary[]> {
  const path = `guests/me/rooms?clubsOnly=${clubsOnly}`;
  return (await requestAsGuest<{ rooms: RoomSummary[] }>(path)).rooms;
}

export async function fetchMyDays(): Promise<PlayedDay[]> {
  return (await requestAsGuest<{ days: PlayedDay[] }>('guests/me/days')).days;
}

export function fetchDayResults(series: string, date: string): Promise<DayResults> {
  return request(`days/${series}/${date}`);
}

/** Tells the server that this guest has looked at the solution of the room's last round. */
export function reportSeen(code: string): Promise<void> {
  return requestAsGuest(`rooms/${code}/seen`, {});
}

/** Makes a challenge of this guest's finished board, and gives its code. */
export async function createChallenge(code: string, round: number): Promise<string> {
  return (await requestAsGuest<{ code: string }>(`rooms/${code}/rounds/${round}/challenge`, {}))
    .code;
}

export async function fetchListedRooms(): Promise<ListedRoom[]> {
  return (await request<{ rooms: ListedRoom[] }>('rooms')).rooms;
}

export async function fetchInvitationKey(code: string): Promise<string> {
  return (await requestAsGuest<{ key: string }>(`rooms/${code}/invitation`)).key;
}

export async function fetchKicked(code: string): Promise<{ id: string; name?: string }[]> {
  return (await requestAsGuest<{ kicked: { id: string }[] }>(`rooms/${code}/kicked`)).kicked;
}

/** Why this guest may not take a seat, if they may not. */
export async function fetchAdmissionRefusal(
  code: string,
  key?: string,
): Promise<ErrorCode | undefined> {
  return (await requestAsGuest<{ code?: ErrorCode }>(`rooms/${code}/admission`, { key })).code;
}

export async function fetchRound(
  code: string,
  number: number,
): Promise<[Snapshot, ...RoomEvent[]]> {
  type Page<Events> = { events: Events; next?: number };
  const path = `rooms/${code}/rounds/${number}`;
  const token = knownGuest()?.token;
  let { events, next } = await request<Page<[Snapshot, ...RoomEvent[]]>>(path, token);
  while (next !== undefined) {
    const page: Page<RoomEvent[]> = await request(`${path}?after=${next}`, token);
    events = [...events, ...page.events];
    next = page.next;
  }
  return events;
}

export function fetchReview(code: string, number: number): Promise<Review> {
  return request(`rooms/${code}/rounds/${number}/review`, knownGuest()?.token);
}

/** The root of links for other people: this page's own, unless that is `localhost`. */
export async function fetchPublicRoot(): Promise<string> {
  const server = isLoopback() ? await request<{ publicUrl?: string }>('server') : {};
  return server.publicUrl ?? addressOf('');
}
