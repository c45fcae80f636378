import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import type { Board, Round } from '../../../protocol/room';
import { shareTitle } from '../../results/shareTitle';

function dare(round: Round, board: Board | undefined): string {
  if (!board) return round.setter ? t('challenge.guessMine') : t('challenge.joinIn');
  if (board.status !== 'solved') return t('challenge.beatMe');
  return t('challenge.beatMy', {
    tally: modeOf(round.settings).boards.tally(board, round.settings),
  });
}

/** What goes into the chat: the dare, the sender's tiles and the link, and never a letter or a panel. */
export function challengeMessage(round: Round, board: Board | undefined, address: string): string {
  const tiles = board && modeOf(round.settings).boards.shareText(board, round);
  return [`${shareTitle(round)}\n${dare(round, board)}`, tiles, address]
    .filter(Boolean)
    .join('\n\n');
}
