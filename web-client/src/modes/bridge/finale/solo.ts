import { t } from '../../../i18n/texts';
import type { RoomEvent, Snapshot } from '../../../protocol/messages';
import type { Move } from '../../../protocol/room';
import { saved } from '../../../state/saved';
import type { BridgeBoard, BridgeSettings } from '../state';
import { LONGEST } from '../walk';

/** What a crossing made alone came to. */
export interface Crossing {
  millis: number;
  falls: number;
  /** Falls at a step that the player had already tried. */
  forgotten: number;
}

export const MOST_STARS = 3;
const FIRST_LENGTH = 6;
const GROWTH = 2;

/** Reads a round's replay. The time runs from the first step, less the waits for the glass. */
export function crossingOf(
  events: (Snapshot | RoomEvent)[],
  id: string,
  suspense: number,
): Crossing {
  const steps = new Map<string, Move & { step: number }>();
  for (const { seats } of events) {
    const { tries, moves = [] } = seats?.find((seat) => seat.id === id)?.board ?? {};
    for (const [step, move] of moves.entries()) steps.set(`${tries} ${step}`, { ...move, step });
  }
  const crossing = { millis: 0, falls: 0, forgotten: 0 };
  const inOrder = [...steps.values()];
  let known = 0;
  for (const [index, { step, result, at }] of inOrder.entries()) {
    const unknown = step >= known;
    known = Math.max(known, step + 1);
    crossing.millis += Math.max(0, (inOrder[index + 1]?.at ?? at) - at - (unknown ? suspense : 0));
    if (result === 'O') continue;
    crossing.falls++;
    if (!unknown) crossing.forgotten++;
  }
  return crossing;
}

/** Falling at a new step is luck, so only forgetting costs stars. */
export function starsOf({ forgotten }: Crossing): number {
  return Math.max(0, MOST_STARS - forgotten);
}

function lengthAfter(length: number): number {
  return Math.min(length + GROWTH, LONGEST);
}

export interface Best extends Crossing {
  /** The room and round, so that a reload of the result still knows it for the best. */
  round: string;
}

/** The best crossing of each length, on this device. */
const bests = saved<Record<number, Best>>('bridgeBests', {});

/** Keeps a crossing if it forgot less than the best, or as little in less time. Returns the best. */
export function recordCrossing(length: number, crossing: Best): Best {
  const known = bests.read()[length];
  if (known && (known.forgotten - crossing.forgotten || known.millis - crossing.millis) <= 0)
    return known;
  bests.write({ ...bests.read(), [length]: crossing });
  return crossing;
}

/** Where a player goes on from: after the longest bridge that earned a star. */
export function nextSoloLength(): number {
  const starred = Object.entries(bests.read()).filter(([, best]) => starsOf(best) > 0);
  return Math.max(FIRST_LENGTH, ...starred.map(([length]) => lengthAfter(Number(length))));
}

/** A longer bridge, for somebody who has just crossed this one alone. */
export function nextAlone({ status }: BridgeBoard, { bridgeLength }: BridgeSettings) {
  const steps = lengthAfter(bridgeLength);
  if (status !== 'solved' || steps === bridgeLength) return undefined;
  return { label: t('bridge.nextBridge', { steps }), settings: { bridgeLength: steps } };
}
