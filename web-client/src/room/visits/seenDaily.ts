import { useEffect } from 'preact/hooks';
import { reportSeen } from '../../connection/api';
import { t } from '../../i18n/texts';
import { dailyKey } from '../../modes/catalogue';
import { isOpen, type Round } from '../../protocol/room';
import { noteDaily, seenDaily } from '../../state/dailies';
import { formatOf } from '../format/catalogue';
import type { View } from '../view';

function keyOf({ settings, daily }: Round): string | undefined {
  return daily && dailyKey(settings, daily.date);
}

/** Explains a board that the server has filled or closed, because its player met the word in another room. */
export function playedElsewhere({ room, me }: View, round: Round): string | undefined {
  const key = keyOf(round);
  const seen = key ? seenDaily(key) : undefined;
  if (!me?.board || !seen || seen.code === room.code) return undefined;
  if (!formatOf(round.settings).playedAnyTime)
    return me.board.rank ? undefined : t('room.playedElsewhere');
  if (me.board.moves.length > 0) return t('room.carriedOver');
  return isOpen(me.board) ? undefined : t('room.knowsDaily');
}

/** Remembers the words of the day that the viewer has met. */
export function useSeenDaily({ room, me, showSpoilers }: View): void {
  const { code, round } = room;
  const key = round && keyOf(round);
  const board = me?.board?.moves.length ? me.board : undefined;
  const toldSolution = round?.solution !== undefined && !showSpoilers;
  useEffect(() => {
    if (!round || !key || !(board || toldSolution)) return;
    // The server knows what a player has seen, but not what a viewer has uncovered.
    if (!board && !seenDaily(key)) reportSeen(code).catch(() => undefined);
    noteDaily(key, { code, path: formatOf(round.settings).pathOfRound(code, round.number), board });
  }, [key, board, toldSolution]);
}
