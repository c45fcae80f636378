import type { Game } from '../../modes/game';
import type { RoomSummary } from '../../protocol/messages';
import { loadMyRooms } from '../../room/visits/myRooms';
import { openNewRoom } from '../../room/visits/newRoom';
import { navigate } from '../../ui/navigation';
import { dailySettingsOf, streakClub } from './today';

/** A guest with no club gets one of their own, which keeps their record on the server. */
async function enterClub(game: Game, club: RoomSummary | undefined): Promise<void> {
  if (club) navigate(`r/${club.code}`);
  else await openNewRoom(game, 'alone', { ...game.daily?.settings, club: true });
}

/** Asks the server again, since a stale or failed list would lead to a second club and a split streak. */
async function findClub(game: Game): Promise<RoomSummary | undefined> {
  return streakClub(await loadMyRooms(), dailySettingsOf(game));
}

export async function playToday(game: Game): Promise<void> {
  await enterClub(game, await findClub(game));
}

/** A past day is a challenge, so it stays out of the record and can be sent on. */
export function playPast(game: Game, date: string): Promise<void> {
  return openNewRoom(game, 'alone', { ...game.daily?.settings, challenge: true, date });
}
