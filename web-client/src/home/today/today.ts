import { serverNow } from '../../connection/clock';
import { dateIn } from '../../i18n/format';
import { dailySeries } from '../../modes/catalogue';
import type { Game } from '../../modes/game';
import { RACE } from '../../modes/paces';
import type { RoomSummary } from '../../protocol/messages';
import type { Settings } from '../../protocol/room';

/** The settings that choose one of a game's daily puzzles, as this device would ask for it. */
export function dailySettingsOf(game: Game): Partial<Settings> {
  return { game: game.id, pace: RACE.id, ...game.newRoomSettings(true), ...game.daily?.settings };
}

/** The club that holds a guest's streak on a puzzle: the longest running, and then the most played. */
export function streakClub(
  rooms: RoomSummary[],
  settings: Partial<Settings>,
): RoomSummary | undefined {
  const seatedIn = (room: RoomSummary) =>
    room.club && room.name !== undefined && dailySeries(room.settings) === dailySeries(settings);
  return rooms
    .filter(seatedIn)
    .sort(
      (a, b) =>
        (b.record?.streak ?? 0) - (a.record?.streak ?? 0) ||
        (b.record?.played ?? 0) - (a.record?.played ?? 0) ||
        a.players - b.players,
    )[0];
}

/** Today in a club's zone, or else on this device. */
export function dateToday(club?: RoomSummary): string {
  return club?.daily?.date ?? dateIn(club?.settings.zone, serverNow());
}
