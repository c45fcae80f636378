import type { Board } from '../../../protocol/room';
import type { Racer } from '../../game';
import type { Lane } from '../lanes';
import { hasFallen, isSurvival, laneOf } from '../walk';

/** A step that somebody has just taken, or whose result has just been shown. */
export interface Step {
  racer: Racer;
  /** From 1. */
  step: number;
  lane?: Lane;
  outcome: 'pending' | 'held' | 'broke' | 'waited';
  /** Whether its result had been held back. */
  tense: boolean;
  /** The points that it won, in Survival. */
  gained: number;
}

/** In Survival it is read from lives and points, which show even where moves are hidden. */
function outcomeOf(was: Board, board: Board): Step['outcome'] {
  if (board.pending) return 'pending';
  if (!isSurvival(board)) return hasFallen(board) ? 'broke' : 'held';
  if (board.lives !== was.lives) return 'broke';
  return board.points === was.points ? 'waited' : 'held';
}

export function stepsBetween(before: Racer[], after: Racer[]): Step[] {
  const boards = new Map(before.map(({ id, board }) => [id, board]));
  return after.flatMap((racer) => {
    const [was, { board }] = [boards.get(racer.id), racer];
    if (!was || was === board || board.moves.length === 0 || board.faded) return [];
    const tense = Boolean(was.pending) && !board.pending;
    if (!tense && board.tries <= was.tries && board.moves.length <= was.moves.length) return [];
    const [step, lane] = [board.moves.length, laneOf(board.moves.at(-1))];
    const gained = (board.points ?? 0) - (was.points ?? 0);
    return [{ racer, step, lane, outcome: outcomeOf(was, board), tense, gained }];
  });
}
