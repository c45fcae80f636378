import { t } from '../../i18n/texts';
import type { Board, Round } from '../../protocol/room';
import type { Commentary, Moment } from '../commentary';
import { stepsHeld } from './walk';

const MOVES = ['U', 'D', 'W', 'R', 'Q'] as const;

function MoveName({ move }: { move: string }) {
  const label = MOVES.find((known) => known === move);
  return <span>{label ? t(`bridge.move.${label}`) : move}</span>;
}

function moment(board: Board, { settings }: Round): Moment | undefined {
  if (board.status !== 'playing') return undefined;
  if (board.lives !== undefined)
    return board.lives === 1 && settings.lives > 1
      ? { key: 'lastLife', line: (name) => t('survival.call.lastLife', { name }) }
      : undefined;
  return stepsHeld(board) === settings.bridgeLength - 1
    ? { key: `oneToGo ${board.tries}`, line: (name) => t('bridge.call.oneToGo', { name }) }
    : undefined;
}

export const commentary: Commentary = {
  MoveName,
  howToVote: () => t('bridge.call.howToVote'),
  reached: (moves) => t('bridge.call.reached', { n: moves }),
  moment,
};
