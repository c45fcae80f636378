import type { Room } from '../../../protocol/room';

/** How many of the playlist's rounds have started, in the night that is under way. */
export function roundsStarted({ round, settings }: Room): number {
  const underWay = settings.playlist && round && (round.state === 'playing' || round.next);
  return underWay ? (round.series?.number ?? 0) : 0;
}

/** The room with the settings of its next round, which in a game night are not the room's own. */
export function upcoming(room: Room): Room {
  const entry = room.settings.playlist?.[roundsStarted(room)];
  return entry ? { ...room, settings: { ...room.settings, ...entry } } : room;
}
