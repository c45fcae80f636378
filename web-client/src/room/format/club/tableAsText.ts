import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import type { Player } from '../../../modes/props';
import { isDone, isOpen, type Round } from '../../../protocol/room';
import { MEDALS, shareTitle } from '../../results/shareTitle';

/** Today's results, to paste into a chat. */
export function tableAsText(
  members: Player[],
  round: Round,
  title: string | undefined,
  address: string,
) {
  const mode = modeOf(round.settings);
  const lines = members.flatMap(({ name, board }) =>
    board?.moves.length && !isOpen(board)
      ? `${MEDALS[(board.rank ?? 0) - 1] ?? '▫️'} ${name} ${mode.boards.tally(board, round.settings)}`
      : [],
  );
  const head = [title, shareTitle(round)].filter(Boolean).join('\n');
  const count = t('club.done', {
    done: members.filter(({ board }) => isDone(board)).length,
    of: members.length,
  });
  return [head, [...lines, count].join('\n'), address].join('\n\n');
}
