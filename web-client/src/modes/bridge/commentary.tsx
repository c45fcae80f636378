import { t } from '../../i18n/texts';
import type { Commentary, Moment } from '../mode';
import type { BridgeBoard, BridgeRound, BridgeState } from './state';
import { stepsHeld } from './walk';

const MOVES = ['U', 'D', 'W', 'R', 'Q'] as const;

export type BridgeMove = (typeof MOVES)[number];

export function moveName(move: string): string {
  const known = MOVES.find((one) => one === move);
  return known ? t(`bridge.move.${known}`) : move;
}

function moment(board: BridgeBoard, { settings }: BridgeRound): Moment | undefined {
  if (board.status !== 'playing') return undefined;

  return stepsHeld(board) === settings.bridgeLength - 1
    ? { key: `oneToGo ${board.tries}`, line: (name) => t('bridge.call.oneToGo', { name }) }
    : undefined;
}

export const commentary: Commentary<BridgeState> = {
  MoveName: ({ move }) => <span>{moveName(move)}</span>,
  howToVote: () => t('bridge.call.howToVote'),
  reached: (moves) => t('bridge.call.reached', { n: moves }),
  moment,
};
