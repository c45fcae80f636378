import { t } from '../../i18n/texts';
import { isOpen, MISSED, type Move } from '../../protocol/room';
import { LANES, type Lane } from './lanes';
import type { BridgeBoard, BridgeSettings } from './state';

export type PanelState = 'held' | 'broken';

export const SHORTEST = 3;
export const LONGEST = 20;

/** Nothing, when this viewer may not see which panel was taken. */
export function laneOf(move: Move | undefined): Lane | undefined {
  return LANES.find((lane) => lane === move?.move);
}

export function hasFallen({ status, moves }: BridgeBoard): boolean {
  const result = moves.at(-1)?.result;
  return status === 'fallen' || result === 'X' || result === MISSED;
}

export function stepsHeld(board: BridgeBoard): number {
  return Math.max(0, board.moves.length - (hasFallen(board) || board.pending ? 1 : 0));
}

export function hasStepped({ moves, tries }: BridgeBoard): boolean {
  return moves.length > 0 || tries > 1;
}

/** The server leaves the figure out both when it is 0 and when this viewer may not see it. */
export function stepsShort(board: BridgeBoard): number | undefined {
  return board.stepsShort ?? (board.tries === 1 && !hasFallen(board) ? 0 : undefined);
}

const SPARE_WAVES = 3;
const WAVES_AFTER_FIRST_CROSSING = 2;

/** In lockstep, whether the round ends with the try that is being walked, as docs/players/rules.md says. */
export function isLastWave(boards: BridgeBoard[], { pace, bridgeLength }: BridgeSettings): boolean {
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
export function panelState(
  boards: BridgeBoard[],
  step: number,
  lane: Lane,
): PanelState | undefined {
  const taken = boards.map(({ moves }) => moves[step]).find((move) => laneOf(move) === lane);
  return taken && stateOf(taken);
}

/** The latest step in words. `name` is given for anybody but the viewer. */
export function narrateWalk(
  board: BridgeBoard,
  { bridgeLength }: BridgeSettings,
  name?: string,
): string {
  const step = board.moves.length;
  const lane = laneOf(board.moves.at(-1));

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
export function emojiWalk(board: BridgeBoard, { bridgeLength }: BridgeSettings): string {
  const fall = hasFallen(board) ? '💥' : '';
  const ahead = Math.max(0, bridgeLength - board.moves.length);

  return `${'🟩'.repeat(stepsHeld(board))}${fall}${'⬜'.repeat(ahead)}🏁`;
}

export function tally(board: BridgeBoard, { bridgeLength }: BridgeSettings): string {
  if (board.status === 'solved') return t('bridge.tries', { n: board.tries });
  if (!isOpen(board) && !hasStepped(board)) return t('bridge.noStep');
  return `${stepsHeld(board)}/${bridgeLength} · ${t('bridge.tryNumber', { n: board.tries })}`;
}
