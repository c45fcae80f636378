import type { Racer } from '../../props';
import type { Lane } from '../lanes';
import type { BridgeBoard, BridgeState } from '../state';
import { laneOf } from '../walk';

export interface StepResult {
  outcome: 'pending' | 'held' | 'broke' | 'waited';
  /** The coins that it won. */
  gained: number;
}

/** A step that somebody has just taken, or whose result has just been shown. */
export interface Step<S extends BridgeState = BridgeState> extends StepResult {
  racer: Racer<S>;
  /** From 1. */
  step: number;
  lane?: Lane;
  /** Whether its result had been held back. */
  tense: boolean;
}

const PENDING: StepResult = { outcome: 'pending', gained: 0 };

export function stepsBetween(
  before: Racer<BridgeState>[],
  after: Racer<BridgeState>[],
  resultOf: (was: BridgeBoard, board: BridgeBoard) => StepResult,
): Step[] {
  const boards = new Map(before.map(({ id, board }) => [id, board]));
  return after.flatMap((racer) => {
    const [was, { board }] = [boards.get(racer.id), racer];
    if (!was || was === board || board.moves.length === 0 || board.faded) return [];
    const tense = Boolean(was.pending) && !board.pending;
    if (!tense && board.tries <= was.tries && board.moves.length <= was.moves.length) return [];
    const [step, lane] = [board.moves.length, laneOf(board.moves.at(-1))];
    return [{ racer, step, lane, tense, ...(board.pending ? PENDING : resultOf(was, board)) }];
  });
}
