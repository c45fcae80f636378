import { t } from '../../i18n/texts';
import { isOpen } from '../../protocol/room';
import { announce } from '../../ui/announcer';
import { classes } from '../../ui/classes';
import { useChange, useJustChanged } from '../../ui/hooks';
import type { PlayProps } from '../props';
import { LazyScene } from './scene/LazyScene';
import { script } from './script';
import type { BridgeBoard, BridgeState } from './state';
import { useControls, waitingPrompt } from './useControls';
import { hasFallen } from './walk';

/** Long enough for a finger that was tapping out a known way to stop, and see the fall. */
const UNTOUCHABLE_MILLIS = { retry: 700, steps: 300 };

function promptFor(board: BridgeBoard): string {
  if (hasFallen(board) && !isOpen(board)) return t('bridge.fell', { step: board.moves.length });
  if (hasFallen(board) && board.onTurn)
    return `${t('bridge.fell', { step: board.moves.length })} ${t('bridge.remember')}`;
  return board.onTurn ? t('bridge.choose', { step: board.moves.length + 1 }) : t('bridge.watch');
}

export function Play(props: PlayProps<BridgeState>) {
  const { me, racers, round } = props;
  const { board } = me;
  const { control, onStep } = useControls(props, script, { r: 'R', q: 'Q' });

  useChange(board.tries, () => announce(t('bridge.atStart', { n: board.tries })));

  const fallen = board.status === 'fallen';
  const justSwapped = useJustChanged(fallen, UNTOUCHABLE_MILLIS[fallen ? 'retry' : 'steps']);

  return (
    <>
      <LazyScene racers={racers} round={round} script={script} onStep={onStep} />
      <div
        class={classes('bridge-controls', justSwapped && 'untouchable')}
        aria-busy={board.pending}
      >
        {/* Giving up is never where a hurried tap on a step would land. */}
        <div class="bridge-prompt">
          <p>{waitingPrompt(board) ?? promptFor(board)}</p>
          {fallen && control('Q', 'quiet')}
        </div>
        {fallen ? control('R', 'primary retry', 'retry') : control('U', 'primary', 'up')}
        {!fallen && control('D', 'primary', 'down')}
      </div>
    </>
  );
}
