import { useEffect } from 'preact/hooks';
import type { RoomConnection } from '../../connection/roomConnection';
import { t } from '../../i18n/texts';
import { dailyKey } from '../../modes/catalogue';
import { isOpen, type Round } from '../../protocol/room';
import { noteDaily, seenDaily } from '../../state/dailies';
import { toast } from '../../ui/toast';
import { formatOf } from '../format/catalogue';
import type { LiveView, View } from '../view';
import { loadMyRooms } from './myRooms';

function keyOf({ settings, daily }: Round): string | undefined {
  return daily && dailyKey(settings, daily.date);
}

/** Whether the viewer is playing a word of the day that they have met in another room. */
export function knowsDaily({ room, me }: View, round: Round): boolean {
  const key = isOpen(me?.board) && keyOf(round);
  const seen = key ? seenDaily(key) : undefined;
  return seen !== undefined && seen.code !== room.code;
}

/** Plays the moves made on the same puzzle elsewhere, so that one play counts in every club. */
async function carryOver(connection: RoomConnection, round: Round, key: string): Promise<void> {
  // Only the server knows of a play on another device. Without it, this device's own still counts.
  if (!seenDaily(key)) await loadMyRooms().catch(() => undefined);
  const seen = seenDaily(key);
  const moves = seen?.board?.moves.flatMap(({ move }) => move ?? []) ?? [];
  const made = connection.moves.board?.moves ?? [];
  const continues = made.every(({ move }, index) => move === moves[index]);
  if (!continues || moves.length <= made.length) return;
  for (const move of moves.slice(made.length)) {
    const version = connection.moves.board?.version ?? 0;
    // Another room's rules, such as hard mode, can refuse one.
    if (!(await connection.send('move', { move, round: round.number, version })).ok) return;
  }
  toast(t('room.carriedOver'));
}

/** Remembers the words of the day that the viewer has met, and brings their play into this room. */
export function useSeenDaily({ room, me, connection, showSpoilers }: LiveView): void {
  const { code, round } = room;
  const key = round && keyOf(round);
  const board = me?.board?.moves.length ? me.board : undefined;
  const toldSolution = (round?.solution ?? me?.board?.solution) !== undefined && !showSpoilers;
  useEffect(() => {
    if (!round || !key || !(board || toldSolution)) return;
    noteDaily(key, { code, path: formatOf(round.settings).pathOfRound(code, round.number), board });
  }, [key, board, toldSolution]);

  const open = isOpen(me?.board);
  useEffect(() => {
    if (round && key && open && formatOf(round.settings).playedAnyTime)
      void carryOver(connection, round, key);
  }, [key, open]);
}
