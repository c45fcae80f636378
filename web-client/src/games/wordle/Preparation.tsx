import { t } from '../../i18n/texts';
import type { Room } from '../../protocol/room';
import type { Obstacle, PreparationProps } from '../game';
import { LeaveWord } from './friend/LeaveWord';
import { ListDialog, openListDialog } from './list/ListFields';

/** Where the words are a room's own, somebody has to bring them before a round can start. */
export function Preparation(props: PreparationProps) {
  const { room, hosting } = props;
  if (room.settings.word === 'set') return <LeaveWord {...props} />;
  return room.settings.word === 'list' && hosting ? <ListDialog room={room} /> : null;
}

export function obstacle({ settings, words }: Room): Obstacle | undefined {
  if (settings.word === 'set' && !words?.waiting) return { reason: t('wordle.friend.noneWaiting') };
  if (settings.word === 'list' && !words?.listSize)
    return {
      reason: t('wordle.list.none'),
      remedy: { label: t('wordle.list.add'), run: openListDialog },
    };
  return undefined;
}

export function preparationPrompt({ settings, words }: Room): string | undefined {
  if (settings.word !== 'set') return undefined;
  const count = words?.waiting ? t('wordle.friend.waiting', { n: words.waiting }) : '';
  return `${t('wordle.friend.onYourPhone')} ${count}`.trim();
}

export function roundsPrepared({ settings, words }: Room): number | undefined {
  return settings.word === 'set' ? (words?.waiting ?? 0) : undefined;
}

export function playedOut({ round, words }: Room): boolean {
  return round?.settings.word === 'list' && words?.listLeft === 0 && words.listSize > 1;
}

export function nextRoundLabel({ settings, words }: Room): string | undefined {
  return settings.word === 'list' && words?.listLeft
    ? t('wordle.list.next', { n: words.listLeft })
    : undefined;
}
