import { t } from '../../i18n/texts';
import { isOpen } from '../../protocol/room';
import { Icon } from '../../ui/Icon';
import type { Obstacle, Preparation } from '../features';
import type { PreparationProps } from '../props';
import { LeaveWord } from './friend/LeaveWord';
import { ListDialog, openListDialog } from './list/ListFields';
import type { WordRoom, WordSeat, WordState } from './state';

/** Where the words are a room's own, somebody has to bring them before a round can start. */
function Form(props: PreparationProps<WordState>) {
  const { room, owning } = props;
  if (room.settings.word === 'set') return <LeaveWord {...props} />;
  return room.settings.word === 'list' && owning ? <ListDialog {...props} /> : null;
}

function obstacle({ settings, words }: WordRoom): Obstacle | undefined {
  // In a game night, a random word takes its place.
  if (settings.word === 'set' && !words?.waiting && !settings.playlist)
    return { reason: t('wordle.friend.noneWaiting') };
  if (settings.word === 'list' && !words?.listSize)
    return {
      reason: t('wordle.list.none'),
      remedy: { label: t('wordle.list.add'), run: openListDialog },
    };
  return undefined;
}

function prompt({ settings, words }: WordRoom): string | undefined {
  if (settings.word !== 'set') return undefined;
  const count = words?.waiting ? t('wordle.friend.waiting', { n: words.waiting }) : '';
  return `${t('wordle.friend.onYourPhone')} ${count}`.trim();
}

function rounds({ settings, words }: WordRoom): number | undefined {
  return settings.word === 'set' && !settings.playlist ? (words?.waiting ?? 0) : undefined;
}

function playedOut({ round, words }: WordRoom): boolean {
  const oneByOne = round?.settings.word === 'list' && !round.answers;
  return oneByOne && words?.listLeft === 0 && words.listSize > 1;
}

function nextRoundLabel({ settings, words }: WordRoom): string | undefined {
  return settings.word === 'list' && settings.wordCount === 1 && words?.listLeft
    ? t('wordle.list.next', { n: words.listLeft })
    : undefined;
}

function SeatMark({ seat }: { seat: WordSeat }) {
  if (!seat.wordReady) return null;
  return (
    <span
      class="ready-mark"
      role="img"
      aria-label={t('wordle.friend.seatReady')}
      title={t('wordle.friend.seatReady')}
    >
      <Icon name="check" />
    </span>
  );
}

export const preparation: Preparation<WordState> = {
  Form,
  SeatMark,
  prompt,
  obstacle,
  rounds,
  playedOut,
  nextRoundLabel,
  hintOf: (round, board) => (round.puzzle ?? (isOpen(board) ? board?.puzzle : undefined))?.hint,
};
