import { t } from '../../i18n/texts';
import { type Board, timedOut } from '../../protocol/room';

/** A board can earn a place without solving, and one of several puzzles can even win so. */
export function statusInWords(board: Board): string {
  if (board.rank && (board.status === 'failed' || board.past))
    return t('room.place', { place: board.rank });
  return t(`room.status.${timedOut(board) ? 'timedOut' : board.status}`);
}
