import { formatNames } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { isOpen } from '../../protocol/room';
import { LANES, type Lane } from '../bridge/lanes';
import { countMoves, isPending, resultCaption } from '../bridge/scene/captions';
import type { Script } from '../bridge/scene/script';
import type { Step } from '../bridge/scene/steps';
import { laneOf } from '../bridge/walk';
import { describeStake } from './board';
import type { SurvivalRound, SurvivalState } from './state';

/** What each player adds to the pot at every step. */
const COINS_A_STEP = 10;

function lastHeld({ path }: SurvivalRound): Lane | undefined {
  return LANES.find((lane) => lane === path.at(-1));
}

function payoutOf(steps: Step[], { state }: SurvivalRound): string | undefined {
  const winners = steps.filter(({ outcome }) => outcome === 'held').map(({ racer }) => racer);
  if (winners.length === 0) return state === 'playing' ? t('survival.carried') : undefined;
  const coins = Math.max(...steps.map(({ gained }) => gained));
  return t('survival.takes', { names: formatNames(winners), n: winners.length, coins });
}

function darersOf(steps: Step[]): string | undefined {
  const darers = steps.filter(({ lane }) => lane).map(({ racer }) => racer);
  if (darers.length === 0) return undefined;
  return t('survival.dares', { names: formatNames(darers), n: darers.length });
}

/** The darers step out, and then all who are left stand on the panel that held. */
export const script: Script<SurvivalState> = {
  together: () => true,
  suspenseMillis: () => 1500,

  standOf(board, round) {
    const lane = laneOf(board.moves.at(-1));
    if (board.pending && lane) return { step: board.moves.length, lane, pose: 'pending' };
    const over = round.state === 'over';
    // Whoever was on the bridge when the round was ended stays there.
    if (isOpen(board) || (over && board.status === 'failed' && board.lives !== 0))
      return { step: round.path.length, lane: lastHeld(round), pose: 'standing' };
    return over ? { step: 0, pose: 'dazed' } : undefined;
  },

  // Lives and points show even where moves are hidden.
  resultOf(was, board) {
    const gained = (board.points ?? 0) - (was.points ?? 0);
    if (board.lives !== was.lives) return { outcome: 'broke', gained };
    return { outcome: gained === 0 ? 'waited' : 'held', gained };
  },

  captionOf(steps, { racers, round }) {
    if (isPending(steps)) {
      const [up, down, waiting] = [
        countMoves(steps, 'U'),
        countMoves(steps, 'D'),
        countMoves(steps, 'W'),
      ];
      const seen = up + down + waiting > 0 && round.settings.rivalsSee === 'moves';
      return {
        headline: seen ? t('survival.standing', { up, down, waiting }) : t('bridge.willItHold'),
        detail: seen ? darersOf(steps) : undefined,
      };
    }
    const left = racers.filter(({ board }) => isOpen(board) || board.status === 'solved');
    return resultCaption(steps, lastHeld(round), left.length, payoutOf(steps, round));
  },

  speechOf(steps, { round: { state, pot } }) {
    if (isPending(steps)) return [];
    const own = steps
      .filter(({ racer }) => racer.me)
      .map(({ racer }) => `${describeStake(racer.board)}.`);
    return state === 'playing' && pot ? [...own, t('survival.pot', { n: pot })] : own;
  },

  commonWay({ racers, round: { state, path, pot } }) {
    if (state !== 'playing' || !pot) return { path };
    const heaps = Math.round(pot / COINS_A_STEP / racers.length);
    return { path, pot: { step: path.length + 1, coins: pot, heaps } };
  },
};
