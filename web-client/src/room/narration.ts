import { t } from '../i18n/texts';
import { modeName, modeOf, readSolution } from '../modes/catalogue';
import type { Pace } from '../modes/mode';
import { isAwaited } from '../modes/paces';
import { type Board, hasMoved, isOpen, timedOut } from '../protocol/room';
import { announce } from '../ui/announcer';
import { useKeyDown } from '../ui/device/keys';
import { playSound } from '../ui/device/sound';
import { useChange } from '../ui/hooks';
import { useTitle } from '../ui/navigation';
import { toast } from '../ui/toast';
import { clueInWords } from './play/Clue';
import { verdictOf } from './results/verdict';
import { useHidesCode } from './settings/purpose';
import { byStanding, placesOf } from './standings/ranking';
import { statusInWords } from './standings/status';
import { seated, type View } from './view';

/** Whether others are waiting for this viewer. In a race, or alone, nobody is. */
export function isMyTurn({ room: { round }, me, racers }: View): boolean {
  if (round?.state !== 'playing' || !me?.board) return false;
  return racers.length > 1 && isAwaited(me.board, modeOf(round.settings).pace);
}

function missedClockNotice(board: Board, { missedClock }: Pace): string {
  if (timedOut(board)) return t('room.missedTwice');
  if (missedClock) return t(missedClock);
  if (!isOpen(board)) return t('room.missedLastTry');
  return board.moves.length === 0 ? t('room.missedRetry') : t('room.missedClock');
}

function standingsInWords(view: View): string {
  const { round } = view.room;
  if (!round)
    return seated(view)
      .map(({ name }) => name)
      .join(', ');
  const mode = modeOf(round.settings);
  const places = placesOf(view.racers);
  const lines = byStanding(view.racers).map(({ id, name, board }) => {
    const place = places.get(id);
    const who = place ? `${t('room.place', { place })} ${name}` : name;
    return `${who}, ${mode.boards.tally(board, round.settings)}, ${statusInWords(board)}.`;
  });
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
    if (!round || !board || !hasMoved(board)) return;
    const { typing } = modeOf(round.settings);
    if (board.misses || !typing) return;
    const outcome = board.status === 'solved' ? ` (${t('room.status.solved')})` : '';
    announce(typing.narrate(board) + outcome);
    const movedOn = board.moves.length === 0;
    if (movedOn) announce(clueInWords(view, round));
    const solved = board.status === 'solved' || (movedOn && board.past?.at(-1)?.solved);
    playSound(solved ? 'solved' : 'move');
  });
  useChange(board?.misses ?? 0, (before) => {
    if (round && board?.misses && board.misses > before)
      toast(missedClockNotice(board, modeOf(round.settings).pace));
  });
  const warning = round && modeOf(round.settings).warning?.({ racers: view.racers, round });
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
    announce(view.room.counts ? t('homework.ended') : verdictOf(view, round).headline);
    const solution = readSolution(round);
    if (solution && board?.status !== 'solved')
      announce(t('results.answerWas', { answer: solution.written }));
    if (solution?.note) announce(`${solution.written}: ${solution.note}`);
    if (round.next) announce(t('results.upNext', { game: modeName(modeOf(round.next)) }));
    if (board?.status !== 'solved') playSound('over');
  });
  useKeyDown((event) => {
    if (!event.altKey || event.ctrlKey || event.code !== 'KeyS') return;
    event.preventDefault();
    announce(standingsInWords(view));
  });
}
