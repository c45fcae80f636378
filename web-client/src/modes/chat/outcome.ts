import { t } from '../../i18n/texts';
import { shownName } from './names';
import type { ChatRound } from './state';

/** Who got a finished round's word, if anybody did. The server may leave the name out. */
export function outcome({ chat, solution }: ChatRound, owner: string): string | undefined {
  if (chat?.solver) return t('chat.solvedBy', { name: shownName(chat.solver, owner) });
  return chat?.rows.at(-1)?.move === solution ? t('chat.solved') : undefined;
}
