import { t } from '../../i18n/texts';
import { type Board, isOpen, MISSED, type Move, type Settings } from '../../protocol/room';
import { LANES, type Lane } from './lanes';

export type PanelState = 'held' | 'broken';

export const SHORTEST = 3;
export const LONGEST = 20;

declare module '../../protocol/room' {
  interface Board {
    /** Set by the page, once it has taken the panels out of a finished walk. */
    faded?: boolean;
  }
}

export function picksTogether({ pace }: Settings): boolean {
  return pace === 'lockstep' || pace === 'survival';
}

export function isSurvival(board: Board): boolean {
  return board.lives !== undefined;
}

/** Nothing, when this viewer may not see which panel was taken. */
export function laneOf(move: Move | undefined): Lane | undefined {
  return LANES.find((lane) => lane === move?.move);
}

export function hasFallen({ status, moves }: Board): boolean {
  const result = moves.at(-1)?.result;
  return status === 'fallen' || result === 'X' || result === MISSED;
}

export function stepsHeld(board: Board): number {
  return Math.max(0, board.moves.length - (hasFallen(board) || board.pending ? 1 : 0));
}

export function hasStepped({ moves, tries }: Board): boolean {
  return moves.length > 0 || tries > 1;
}

/** The server leaves the figure out both when it is 0 and when this viewer may not see it. */
export function stepsShort(board: Board): number | undefined {
  return board.stepsShort ?? (board.tries === 1 && !hasFallen(board) ? 0 : undefined);
}

const SPARE_WAVES = 3;
const WAVES_AFTER_FIRST_CROSSING = 2;

/** In lockstep, whether the round ends with the try that is being walked, as docs/players/rules.md says. */
export function isLastWave(boards: Board[], { pace, bridgeLength }: Settings): boolean {
  const crossings = boards
    .filter(({ status }) => status === 'solved')
    .map(({ tries }) => tries + WAVES_AFTER_FIRST_CROSSING);
  const last = Math.min(bridgeLength + SPARE_WAVES, ...crossings);
  return pace === 'lockstep' && boards.some((board) => isOpen(board) && board.tries >= last);
}

export function stateOf({ result }: Move): PanelState | undefined {
  return result && result !== MISSED ? (result === 'O' ? 'held' : 'broken') : undefined;
}

/** What the current tries show of one panel. Nothing is inferred, and nothing is remembered. */
export function panelState(boards: Board[], step: number, lane: Lane): PanelState | undefined {
  const taken = boards.map(({ moves }) => moves[step]).find((move) => laneOf(move) === lane);
  return taken && stateOf(taken);
}

/** The latest step in words. `name` is given for anybody but the viewer. */
export function narrateWalk(board: Board, { bridgeLength }: Settings, name?: string): string {
  const step = board.moves.length;
  const lane = laneOf(board.moves.at(-1));
  if (isSurvival(board))
    return `${t('survival.lives', { n: board.lives ?? 0 })}, ${t('survival.coins', { n: board.points ?? 0 })}.`;

  const parts = hasFallen(board)
    ? [
        lane && t('bridge.broke', { panel: t(`bridge.move.${lane}`) }),
        name ? t('bridge.fellAt', { step }) : t('bridge.fell', { step }),
      ]
    : [
        t('bridge.held', { panel: t(`bridge.move.${lane ?? 'hidden'}`), step, of: bridgeLength }),
        board.status === 'solved' && t('bridge.across'),
      ];
  return [name && `${name}:`, ...parts].filter(Boolean).join(' ');
}

/** One line, since a map with both lanes would be the solution. */
export function emojiWalk(board: Board, { bridgeLength }: Settings): string {
  const fall = hasFallen(board) ? '💥' : '';
  const ahead = Math.max(0, bridgeLength - board.moves.length);
  if (isSurvival(board)) {
    const marks = board.moves.map((move) =>
      move.result === 'X' ? '💥' : laneOf(move) ? '💰' : '🟦',
    );
    return `${marks.join('')}${'⬜'.repeat(ahead)}🏁`;
  }
  return `${'🟩'.repeat(stepsHeld(board))}${fall}${'⬜'.repeat(ahead)}🏁`;
}
