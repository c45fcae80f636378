import { t } from '../../i18n/texts';
import { type Board, isOpen, type Round } from '../../protocol/room';
import type { BoardStatus } from '../../protocol/vocabulary';
import { announce } from '../../ui/announcer';
import { classes } from '../../ui/classes';
import { useChange, useJustChanged } from '../../ui/hooks';
import { Icon, type IconName } from '../../ui/Icon';
import { useGameKeys } from '../../ui/keys';
import type { PlayProps } from '../game';
import { LazyScene } from './LazyScene';
import { hasFallen, isSurvival, picksTogether } from './walk';
import './controls.css';

type BridgeMove = 'U' | 'D' | 'W' | 'R' | 'Q';

const STEP_KEYS = { u: 'U', ArrowUp: 'U', d: 'D', ArrowDown: 'D' } as const;
const WALK_KEYS: Record<string, BridgeMove> = { ...STEP_KEYS, r: 'R', q: 'Q' };
const SURVIVAL_KEYS: Record<string, BridgeMove> = { ...STEP_KEYS, w: 'W' };

/** Long enough for a finger that was tapping out a known way to stop, and see the fall. */
const UNTOUCHABLE_MILLIS = { retry: 700, steps: 300 };

function statusFor(move: BridgeMove): BoardStatus {
  return move === 'R' || move === 'Q' ? 'fallen' : 'playing';
}

function isOffered(move: BridgeMove, board: Board): boolean {
  return board.onTurn && !board.picked && board.status === statusFor(move);
}

function promptFor(board: Board, { pot = 0 }: Round): string {
  if (board.pending)
    return board.moves.at(-1)?.move === 'W' ? t('survival.youWait') : t('bridge.willItHold');
  if (board.status === 'solved') return t('bridge.crossed');
  if (board.pick) return t('bridge.chosen', { pick: t(`bridge.move.${board.pick as BridgeMove}`) });
  if (isSurvival(board)) {
    if (!isOpen(board)) return t('survival.youAreOut');
    return board.lives === 1 && board.points
      ? t('survival.lastLife', { pot })
      : t('survival.dare', { pot });
  }
  if (hasFallen(board) && !isOpen(board)) return t('bridge.fell', { step: board.moves.length });
  if (hasFallen(board) && board.onTurn)
    return `${t('bridge.fell', { step: board.moves.length })} ${t('bridge.remember')}`;
  return board.onTurn ? t('bridge.choose', { step: board.moves.length + 1 }) : t('bridge.watch');
}

/** What the player has to lose in Survival. */
function Stake({ me, racers, round }: Omit<PlayProps, 'moves'>) {
  const { lives = 0, points = 0 } = me.board;
  const place = racers.filter(({ board }) => (board.points ?? 0) > points).length + 1;
  return (
    <div
      class="stake"
      role="img"
      aria-label={`${t('survival.lives', { n: lives })}, ${t('survival.coins', { n: points })}`}
    >
      <span>
        {Array.from({ length: round.settings.lives }, (_, life) => (
          <span key={life} class={life < lives ? 'life' : 'life lost'}>
            <Icon name="heart" />
          </span>
        ))}
      </span>
      <b key={points}>{points}</b>
      {points > 0 && racers.length > 1 && <small>{t('room.place', { place })}</small>}
    </div>
  );
}

export function Play({ me, racers, round, moves }: PlayProps) {
  const { board } = me;
  const survival = isSurvival(board);
  // A pick is final, so a double tap must not make the next one before this one's result is seen.
  const blind = board.pending && picksTogether(round.settings);
  const play = (move: BridgeMove) => blind || moves.tap(move, statusFor(move));
  useGameKeys(({ key, repeated }) => {
    const move = (survival ? SURVIVAL_KEYS : WALK_KEYS)[key];
    if (move && !repeated) play(move);
    return move !== undefined;
  });

  useChange(board.tries, () => announce(t('bridge.atStart', { n: board.tries })));

  const control = (move: BridgeMove, kind: string, icon?: IconName) => (
    <button
      type="button"
      class={classes('button', kind, board.pick === move && 'picked')}
      aria-keyshortcuts={move}
      aria-disabled={!isOffered(move, board)}
      onClick={() => play(move)}
    >
      {icon && <Icon name={icon} />}
      {t(`bridge.move.${move}`)}
      <span class="shortcut" data-key={move} />
    </button>
  );
  const fallen = board.status === 'fallen';
  const justSwapped = useJustChanged(fallen, UNTOUCHABLE_MILLIS[fallen ? 'retry' : 'steps']);
  const tappable = isOffered('U', board) && !board.pending;
  return (
    <>
      <LazyScene racers={racers} round={round} onStep={tappable ? play : undefined} />
      <div
        class={classes('bridge-controls', survival && 'survival', justSwapped && 'untouchable')}
        aria-busy={board.pending}
      >
        {/* Giving up is never where a hurried tap on a step would land. */}
        <div class="bridge-prompt">
          <p>{promptFor(board, round)}</p>
          {fallen && control('Q', 'quiet')}
          {survival && <Stake me={me} racers={racers} round={round} />}
        </div>
        {fallen ? control('R', 'primary retry', 'retry') : control('U', 'primary', 'up')}
        {!fallen && control('D', 'primary', 'down')}
        {survival && control('W', 'plain wait', 'pause')}
      </div>
    </>
  );
}
