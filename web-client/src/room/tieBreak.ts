import { gameOf } from '../games/catalogue';
import { formatClock } from '../i18n/format';
import { t } from '../i18n/texts';
import type { Board, Round } from '../protocol/room';
import { formatOf } from './format/catalogue';

/** What decides a board's place besides the tries in its tally, named. */
export function tieBreakOf(
  board: Board,
  { settings, startsAt }: Pick<Round, 'settings' | 'startsAt'>,
): string | undefined {
  if (settings.pace === 'lockstep') return gameOf(settings).lockstepCost(board);
  const solvedAt = board.status === 'solved' ? board.moves.at(-1)?.at : undefined;
  if (settings.pace !== 'race' || solvedAt === undefined || formatOf(settings).playedAnyTime)
    return undefined;
  const millis = Math.max(0, solvedAt - startsAt);
  const hundredths = String(Math.floor(millis / 10) % 100).padStart(2, '0');
  return t('room.finishedIn', { time: `${formatClock(Math.floor(millis / 1000))}.${hundredths}` });
}
