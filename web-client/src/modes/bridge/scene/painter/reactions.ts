import { otherLane } from '../../lanes';
import type { Cast } from '../cast';
import { podiumDelay } from '../drawing/banks';
import { panelPlace } from '../drawing/deck';
import type { Effects } from '../drawing/effects';
import { potPlace } from '../drawing/pot';
import type { Walkers } from '../drawing/walkers';
import type { Step } from '../steps';

const MOST_FALLERS = 12;

function onePerPanel(steps: Step[]): Iterable<Step> {
  return new Map(steps.map((one) => [`${one.step}${one.lane}`, one])).values();
}

/**
 * Starts the effects of some steps, in full for those that are `watched`. `walkers` must still stand
 * where they did before them.
 */
export function reactTo(steps: Step[], effects: Effects, walkers: Walkers, watched: boolean): void {
  const falls = steps.filter(({ outcome }) => outcome === 'broke');
  const holds = steps.filter(({ outcome, tense }) => outcome === 'held' && tense);
  const fallers = falls.flatMap(({ racer, step, lane, tense }) => {
    const stood = tense ? walkers.find(racer.id) : { ...panelPlace(step, lane), size: 0.5 };
    return stood ? [{ racer, stood }] : [];
  });
  for (const { racer, stood } of fallers.slice(0, MOST_FALLERS))
    effects.fall(racer, stood, stood.size);
  for (const { step, lane } of onePerPanel(falls))
    effects.shatter(panelPlace(step, lane), lane ? (watched ? 34 : 14) : 5);
  for (const { step, lane, gained } of onePerPanel(holds)) {
    if (lane) effects.hold(panelPlace(step, lane));
    if (gained > 0) effects.payOut(potPlace(step), panelPlace(step, lane), gained);
  }
}

/** Starts the effects that belong to nobody's step, or to the far bank. */
export function reactToRound(
  cast: Cast,
  before: Cast | undefined,
  steps: Step[],
  effects: Effects,
): void {
  // On a common way the weak panel goes even with nobody on it.
  const revealed = before && cast.path.length === before.path.length + 1;
  if (revealed && !steps.some(({ outcome, lane }) => outcome === 'broke' && lane))
    effects.shatter(panelPlace(cast.path.length, otherLane(cast.path.at(-1))), 22);
  const won = cast.won && !before?.won;
  const crossed = steps.some(({ racer }) => racer.board.status === 'solved');
  if (won || crossed)
    effects.confetti({ x: cast.length + 1.9, z: 0 }, won ? 3 : 1, podiumDelay(cast, 0));
}
