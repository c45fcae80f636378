import { formatNames, joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import type { Lane } from '../lanes';
import type { Caption } from './script';
import type { Step } from './steps';

export function isPending(steps: Step[]): boolean {
  return steps[0]?.outcome === 'pending';
}

/** How many are seen to have made this move. */
export function countMoves(steps: Step[], move: Lane | 'W'): number {
  return steps.filter(({ racer }) => racer.board.moves.at(-1)?.move === move).length;
}

export function countFalls(steps: Step[]): number {
  return steps.filter(({ outcome }) => outcome === 'broke').length;
}

/** Which panel held and how many are left, then any other news and who fell. */
export function resultCaption(
  steps: Step[],
  held: Lane | undefined,
  left: number,
  news?: string,
): Caption {
  const holds = held && t('bridge.holds', { panel: t(`bridge.move.${held}`) });
  const fallers = steps.filter(({ outcome }) => outcome === 'broke').map(({ racer }) => racer);
  const n = fallers.length;
  return {
    headline: [holds, t('bridge.left', { n: left })].filter(Boolean).join(' '),
    detail: joinFacts([news, n > 0 && t('bridge.fallers', { names: formatNames(fallers), n })]),
  };
}
