import { fetchMyDays, fetchMyRooms } from '../../connection/api';
import { resumeGuest } from '../../connection/guest';
import type { PlayedDay, RoomSummary } from '../../protocol/messages';
import { dayKey, replaceDailies, type SeenDaily } from '../../state/dailies';
import { rememberedName } from '../../state/name';
import { formatOf } from '../format/catalogue';
import { isHomework } from '../format/format';
import { isDefaultName } from './defaultName';

const FULL_LIST = 50;

function asSeen(day: PlayedDay, rooms: RoomSummary[]): [key: string, seen: SeenDaily] {
  const { series, date, room: code, round, status, moves } = day;
  const settings = rooms.find((room) => room.code === code)?.settings;
  const path = formatOf(settings ?? {}).pathOfRound(code, round);
  const board = { version: 0, status, onTurn: false, tries: moves.length, moves };
  return [dayKey(series, date), { code, path, board: moves.length > 0 ? board : undefined }];
}

/** The rooms in which this guest has a seat or is host. A visitor who is no guest yet has none. */
export async function loadMyRooms(): Promise<RoomSummary[]> {
  if (!(await resumeGuest())) return [];
  const [latest, days] = await Promise.all([fetchMyRooms(), fetchMyDays()]);
  // A long evening of other games must not hide a club, and its streak with it.
  const clubs = latest.length < FULL_LIST ? [] : await fetchMyRooms({ clubsOnly: true });
  const rooms = [...new Map([...latest, ...clubs].map((room) => [room.code, room])).values()];
  // A second device, or a browser that has lost its storage, learns what the server knows.
  replaceDailies(days.map((day) => asSeen(day, rooms)));
  // A name in homework may be that of one of several pupils who share this device.
  const own = rooms.filter(({ settings }) => !isHomework(settings));
  const name = own.find(({ name }) => name && !isDefaultName(name))?.name;
  if (name && !rememberedName.read()) rememberedName.write(name);
  return rooms;
}
