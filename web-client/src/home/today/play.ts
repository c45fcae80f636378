import { fetchRoom } from '../../connection/api';
import { failedWith } from '../../connection/http';
import { dailyKey } from '../../modes/catalogue';
import type { Game } from '../../modes/game';
import type { RoomSummary } from '../../protocol/messages';
import { isOpen } from '../../protocol/room';
import { loadMyRooms } from '../../room/visits/myRooms';
import { openNewRoom } from '../../room/visits/newRoom';
import { seenDaily } from '../../state/dailies';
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

/** Whether a room is still there. A failure to ask is left for its page to explain. */
function exists(code: string): Promise<boolean> {
  return fetchRoom(code).then(
    () => true,
    (error) => !failedWith(error, 404),
  );
}

/**
 * Opens how a past day went, or its one challenge, which stays out of the record and can be sent
 * on. The server enters any guesses that were made elsewhere.
 */
export async function playPast(game: Game, date: string): Promise<void> {
  const key = dailyKey(dailySettingsOf(game), date);
  const isOwn = ({ challenge, owning, playing, settings, daily }: RoomSummary) =>
    challenge && owning && playing && daily && dailyKey(settings, daily.date) === key;
  const own = (await loadMyRooms()).find(isOwn);
  const seen = seenDaily(key);
  if (own) navigate(`r/${own.code}`);
  else if (seen && !isOpen(seen.board) && (await exists(seen.code))) navigate(seen.path);
  else await openNewRoom(game, 'alone', { ...game.daily?.settings, challenge: true, date });
}
