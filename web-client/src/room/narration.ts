import { gameOf } from '../games/catalogue';
import { type Board, isAwaited, isOpen, timedOut } from '../protocol/room';
import { announce } from '../ui/announcer';
import { useChange } from '../ui/hooks';
import { useKeyDown } from '../ui/keys';
import { useTitle } from '../ui/navigation';
import { playSound } from '../ui/sound';
import { toast } from '../ui/toast';
import { text as deskText } from './desk/text';
import { clueInWords } from './play/Clue';
import { byStanding } from './ranking';
import { verdictOf } from './results/verdict';
import { useHidesCode } from './settings/purpose';
import { text } from './text';
import { seated, type View } from './view';

/** Whether others are waiting for this viewer. In a race, or alone, nobody is. */
export function isMyTurn({ room: { round }, me, racers }: View): boolean {
  if (round?.state !== 'playing' || !me?.board) return false;
  return racers.length > 1 && isAwaited(me.board, round.settings);
}

export function statusInWords(board: Board): string {
  return text[timedOut(board) ? 'timedOut' : board.status];
}

function missedClockNotice(board: Board): string {
  if (timedOut(board)) return text.missedTwice;
  if (board.lives !== undefined) return text.missedPick;
  if (!isOpen(board)) return text.missedLastTry;
  return board.moves.length === 0 ? text.missedRetry : text.missedClock;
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
      `${text.place(board.rank ?? index + 1)} ${name}, ${game.tally(board, round.settings)}, ${statusInWords(board)}.`,
  );
  return `${text.standings}: ${lines.join(' ')}`;
}

/** Tells the viewer's own news by speech, sound and the tab's title. Rivals' moves stay silent. */
export function useNarration(view: View): void {
  const { round, code } = view.room;
  const board = view.me?.board;
  const myTurn = isMyTurn(view);
  const title = useHidesCode(code) ? undefined : code;
  useTitle(myTurn ? `● ${text.yourTurn}` : title);

  useChange(
    round?.number,
    () => round && announce(`${text.started} ${clueInWords(view, round)}`.trim()),
  );
  useChange(`${board?.tries} ${board?.moves.length}`, () => {
    const untouched = !board || (board.moves.length === 0 && board.tries <= 1);
    if (!round || untouched) return;
    const { narrate } = gameOf(round.settings);
    if (board.misses || !narrate) return;
    const outcome = board.status === 'solved' ? ` (${text.solved})` : '';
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
    () => round?.state === 'playing' && announce(round.paused ? deskText.paused : deskText.resumed),
  );
  useChange(myTurn, () => {
    if (!myTurn) return;
    announce(text.yourTurn);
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
