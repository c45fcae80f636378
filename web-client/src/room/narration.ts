import { gameOf } from '../games/catalogue';
import { t } from '../i18n/texts';
import { type Board, isAwaited, isOpen, timedOut } from '../protocol/room';
import { announce } from '../ui/announcer';
import { useChange } from '../ui/hooks';
import { useKeyDown } from '../ui/keys';
import { useTitle } from '../ui/navigation';
import { playSound } from '../ui/sound';
import { toast } from '../ui/toast';
import { clueInWords } from './play/Clue';
import { byStanding } from './ranking';
import { verdictOf } from './results/verdict';
import { useHidesCode } from './settings/purpose';
import { seated, type View } from './view';

/** Whether others are waiting for this viewer. In a race, or alone, nobody is. */
export function isMyTurn({ room: { round }, me, racers }: View): boolean {
  if (round?.state !== 'playing' || !me?.board) return false;
  return racers.length > 1 && isAwaited(me.board, round.settings);
}

export function statusInWords(board: Board): string {
  return t(`room.status.${timedOut(board) ? 'timedOut' : board.status}`);
}

function missedClockNotice(board: Board): string {
  if (timedOut(board)) return t('room.missedTwice');
  if (board.lives !== undefined) return t('survival.missedPick');
  if (!isOpen(board)) return t('room.missedLastTry');
  return board.moves.length === 0 ? t('room.missedRetry') : t('room.missedClock');
}

function standingsInWords(view: View): string {
  const { round } = view.room;
  if (!round)
    return seated(view)
      .map(({ name }) => name)
      .join(', ');
  const game = gameOf(round.settings);
  const lines = byStanding(view.racers, game).map(
    ({ name, board }, index) =>
      `${t('room.place', { place: board.rank ?? index + 1 })} ${name}, ${game.tally(board, round.settings)}, ${statusInWords(board)}.`,
  );
  return `${t('room.standings')}: ${lines.join(' ')}`;
}

/** Tells the viewer's own news by speech, sound and the tab's title. Rivals' moves stay silent. */
export function useNarration(view: View): void {
  const { round, code } = view.room;
  const board = view.me?.board;
  const myTurn = isMyTurn(view);
  const title = useHidesCode(code) ? undefined : code;
  useTitle(myTurn ? `● ${t('room.yourTurn')}` : title);

  useChange(
    round?.number,
    () => round && announce(`${t('room.started')} ${clueInWords(view, round)}`.trim()),
  );
  useChange(`${board?.tries} ${board?.moves.length}`, () => {
    const untouched = !board || (board.moves.length === 0 && board.tries <= 1);
    if (!round || untouched) return;
    const { narrate } = gameOf(round.settings);
    if (board.misses || !narrate) return;
    const outcome = board.status === 'solved' ? ` (${t('room.status.solved')})` : '';
    announce(narrate(board, round.settings) + outcome);
    playSound(board.status === 'solved' ? 'solved' : 'move');
  });
  useChange(board?.misses ?? 0, (before) => {
    if (board?.misses && board.misses > before) toast(missedClockNotice(board));
  });
  const warning = round && gameOf(round.settings).warning?.({ racers: view.racers, round });
  useChange(warning, () => warning && announce(warning));
  useChange(
    round?.paused,
    () =>
      round?.state === 'playing' && announce(round.paused ? t('desk.paused') : t('desk.resumed')),
  );
  useChange(myTurn, () => {
    if (!myTurn) return;
    announce(t('room.yourTurn'));
    playSound('turn');
  });
  useChange(round?.state, () => {
    if (round?.state !== 'over') return;
    announce(verdictOf(view, round).headline);
    if (round.meaning) announce(`${round.spelling ?? round.solution}: ${round.meaning}`);
    if (board?.status !== 'solved') playSound('over');
  });
  useKeyDown((event) => {
    if (!event.altKey || event.ctrlKey || event.code !== 'KeyS') return;
    event.preventDefault();
    announce(standingsInWords(view));
  });
}
