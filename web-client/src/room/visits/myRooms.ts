import { fetchMyRooms } from '../../connection/api';
import { resumeGuest } from '../../connection/guest';
import { dailyKey } from '../../modes/catalogue';
import type { RoomSummary } from '../../protocol/messages';
import type { Board } from '../../protocol/room';
import { noteDaily } from '../../state/dailies';
import { rememberedName } from '../../state/name';
import { formatOf } from '../format/catalogue';
import { isDefaultName } from './defaultName';

const FULL_LIST = 50;

/** Gives a browser that has lost its storage, or a second device, what the server knows. */
function restoreFromServer(rooms: RoomSummary[]): void {
  for (const { code, settings, daily, round = 1, board } of [...rooms].reverse()) {
    if (!daily || !board?.moves.length) continue;
    const path = formatOf(settings).pathOfRound(code, round);
    noteDaily(dailyKey(settings, daily.date), { code, path, board });
  }
  for (const { code, settings, daily, record } of rooms) {
    for (const { date, tries } of record?.recent ?? []) {
      if (date === daily?.date) continue;
      const status = tries ? 'solved' : 'failed';
      const board = {
        version: 0,
        status,
        onTurn: false,
        tries: tries ?? 0,
        moves: [],
      } satisfies Board;
      noteDaily(dailyKey(settings, date), { code, path: `r/${code}`, board });
    }
  }
  const name = rooms.find(({ name }) => name && !isDefaultName(name))?.name;
  if (name && !rememberedName.read()) rememberedName.write(name);
}

/** The rooms in which this guest has a seat or is host. A visitor who is no guest yet has none. */
export async function loadMyRooms(): Promise<RoomSummary[]> {
  if (!(await resumeGuest())) return [];
  const latest = await fetchMyRooms();
  // A long evening of other games must not hide a club, and its streak with it.
  const clubs = latest.length < FULL_LIST ? [] : await fetchMyRooms({ clubsOnly: true });
  const rooms = [...new Map([...latest, ...clubs].map((room) => [room.code, room])).values()];
  restoreFromServer(rooms);
  return rooms;
}
