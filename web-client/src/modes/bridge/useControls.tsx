import { t } from '../../i18n/texts';
import type { BoardStatus } from '../../protocol/vocabulary';
import { classes } from '../../ui/classes';
import { useGameKeys } from '../../ui/device/keys';
import { Icon, type IconName } from '../../ui/Icon';
import type { PlayProps } from '../props';
import { type BridgeMove, moveName } from './commentary';
import type { Script } from './scene/script';
import type { BridgeBoard, BridgeState } from './state';
import './controls.css';

type Keys = Record<string, BridgeMove>;

export const STEP_KEYS: Keys = { u: 'U', ArrowUp: 'U', d: 'D', ArrowDown: 'D' };

function statusFor(move: BridgeMove): BoardStatus {
  return move === 'R' || move === 'Q' ? 'fallen' : 'playing';
}

function isOffered(move: BridgeMove, board: BridgeBoard): boolean {
  return board.onTurn && !board.picked && board.status === statusFor(move);
}

/** The prompt for a board that has nothing to decide just now. */
export function waitingPrompt({ pending, status, pick }: BridgeBoard): string | undefined {
  if (pending) return t('bridge.willItHold');
  if (status === 'solved') return t('bridge.crossed');
  return pick && t('bridge.chosen', { pick: moveName(pick) });
}

/** Plays a walker's keys, and gives their buttons and the scene's `onStep`. */
export function useControls(
  { me: { board }, round, moves }: PlayProps<BridgeState>,
  script: Script,
  moreKeys: Keys,
) {
  // A pick is final, so a double tap must not make the next one before this one's result is seen.
  const blind = board.pending && script.together(round.settings);
  const play = (move: BridgeMove) => blind || moves.tap(move, statusFor(move));
  useGameKeys(({ key, repeated }) => {
    const move = STEP_KEYS[key] ?? moreKeys[key];
    if (move && !repeated) play(move);
    return move !== undefined;
  });

  const control = (move: BridgeMove, kind: string, icon?: IconName) => (
    <button
      type="button"
      class={classes('button', kind, board.pick === move && 'picked')}
      aria-keyshortcuts={move}
      aria-disabled={!isOffered(move, board)}
      onClick={() => play(move)}
    >
      {icon && <Icon name={icon} />}
      {moveName(move)}
      <span class="shortcut" data-key={move} />
    </button>
  );
  return { control, onStep: isOffered('U', board) && !board.pending ? play : undefined };
}
