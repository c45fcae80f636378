import { prefersReducedMotion } from '../../../state/preferences';
import type { Cast } from './cast';
import { sounds } from './sounds';
import type { Step } from './steps';

/** Milliseconds on and off. */
const VIBRATIONS = {
  pending: [12, 190, 12, 190, 20],
  held: [25],
  broke: [140, 50, 260],
  waited: [],
};

/** Sounds the steps that the camera is on, and lets the viewer feel their own. */
export function giveFeedback(steps: Step[], cast: Cast, before: Cast, strainMillis: number): void {
  const own = steps.find(({ racer }) => racer.me);
  const felt = own && (own.outcome !== 'held' || own.tense);
  if (felt && !prefersReducedMotion()) navigator.vibrate?.(VIBRATIONS[own.outcome]);

  const followed = [cast.followed?.racer.id, before.followed?.racer.id];
  const heard = steps.filter(
    ({ racer }) => cast.together || racer.me || followed.includes(racer.id),
  );
  const find = (outcome: Step['outcome']) => heard.find((step) => step.outcome === outcome);
  const held = find('held');
  if (find('pending')) sounds.strain(strainMillis / 1000);
  if (held) sounds[held.tense ? 'hold' : 'step'](held.step);
  if (held && held.gained > 0) sounds.coins();
  if (find('broke') || cast.path.length > before.path.length) sounds.shatter();
  if (find('broke')) sounds.fall();
  if (heard.some(({ racer }) => racer.board.status === 'solved')) sounds.fanfare();
}
