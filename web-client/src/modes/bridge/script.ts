import { t } from '../../i18n/texts';
import { isOpen } from '../../protocol/room';
import { otherLane } from './lanes';
import { countFalls, countMoves, isPending, resultCaption } from './scene/captions';
import type { Script } from './scene/script';
import { hasFallen, laneOf, narrateWalk } from './walk';

/** In a larger race, rivals' steps would drown a screen reader. Their boards can still be read. */
const MOST_NARRATED_RACERS = 4;

/** Each walker finds the way alone, and starts again after a fall. */
export const script: Script = {
  together: ({ pace }) => pace === 'lockstep',

  // A race has no turn clock to add to, so a racer waits no longer than the hop takes.
  suspenseMillis({ pace }, boards, playing) {
    if (pace === 'lockstep' && boards > 1) return 1000;
    return pace === 'race' && playing && boards > 1 ? 250 : 800;
  },

  standOf(board, { state }) {
    const [step, lane] = [board.moves.length, laneOf(board.moves.at(-1))];
    if (board.pending) return { step, lane, pose: 'pending' };
    if (hasFallen(board) && !board.faded) return { step, lane, pose: 'fallen' };
    // Whoever was on the bridge when the round was ended stays there.
    const stopped = state === 'over' && board.status === 'failed';
    if (!isOpen(board) && !stopped) return undefined;
    return hasFallen(board) ? { step: 0, pose: 'dazed' } : { step, lane, pose: 'standing' };
  },

  resultOf: (_, board) => ({ outcome: hasFallen(board) ? 'broke' : 'held', gained: 0 }),

  captionOf(steps, { round }) {
    if (isPending(steps)) {
      const [up, down] = [countMoves(steps, 'U'), countMoves(steps, 'D')];
      const seen = up + down > 0 && round.settings.rivalsSee === 'moves';
      return { headline: seen ? t('bridge.standing', { up, down }) : t('bridge.willItHold') };
    }
    const told = steps.find(({ lane }) => lane);
    const held = told && (told.outcome === 'held' ? told.lane : otherLane(told.lane));
    return resultCaption(steps, held, steps.length - countFalls(steps));
  },

  speechOf(steps, { racers, round: { settings } }) {
    const rivalsHeard =
      settings.pace === 'turns' ||
      (settings.pace === 'race' && racers.length <= MOST_NARRATED_RACERS);
    return steps
      .filter(
        ({ outcome, racer, lane }) => outcome !== 'pending' && (racer.me || (rivalsHeard && lane)),
      )
      .map(({ racer }) => narrateWalk(racer.board, settings, racer.me ? undefined : racer.name));
  },
};
