import type { Cast, Crowd, Figure } from '../cast';
import type { Place } from '../painter/camera';
import type { Step } from '../steps';
import { podiumDelay, podiumPlace } from './banks';
import { HOP_MILLIS, panelPlace } from './deck';
import { clamp01, type Frame, lerp } from './paint';
import { type Drawn, drawWalker, type Slot, type Walker } from './walker';

/** In Survival, those who waited follow once the glass has fallen; then the fallen are lifted back. */
const FOLLOW_AFTER_MILLIS = 750;
const RESCUE_AFTER_MILLIS = 1150;
const RESCUE_MILLIS = 1100;
const GLAD_MILLIS = 1400;
/** A crowd is drawn by this many of its members, and a count. */
const MOST_DRAWN = { panel: 10, beam: 4, bank: 26 };

function crowdPlace({ step, lane }: Crowd, length: number): Place {
  if (step === 0) return { x: -0.95, z: 0 };
  return step > length ? { x: length + 1.5, z: 0.3 } : panelPlace(step, lane);
}

/** Spreads a crowd over its ground in a sunflower's spiral, which is even at any number. */
function slotsOf(crowd: Crowd, cast: Cast): Slot[] {
  const { length, podium } = cast;
  const ground = crowd.step === 0 || crowd.step > length ? 'bank' : crowd.lane ? 'panel' : 'beam';
  const count = Math.min(crowd.figures.length, MOST_DRAWN[ground]);
  const behindPodium = crowd.step > length && podium.length > 0;
  const middle = behindPodium ? { x: length + 1.85, z: 0.85 } : crowdPlace(crowd, length);
  const [wide, deep] = {
    bank: behindPodium ? [1.45, 0.55] : [0.72, 1.15],
    panel: [0.33, 0.36],
    beam: [0.34, 0.04],
  }[ground] as [number, number];
  const size = Math.max(0.33, 0.6 - Math.sqrt(count - 1) * (ground === 'bank' ? 0.04 : 0.1));
  return crowd.figures.map(({ racer }, index) => {
    const turn = (index % count) * (count > 4 ? 2.4 : (Math.PI * 2) / count) - 0.5;
    const out = count > 4 ? Math.sqrt(1 - (index % count) / count) : count > 1 ? 0.72 : 0;
    return {
      x: middle.x + Math.cos(turn) * out * wide,
      z: middle.z + Math.sin(turn) * out * deep,
      size: racer.me ? Math.max(size, 0.48) : ground === 'beam' ? size * 0.82 : size,
      drawn: index < count,
    };
  });
}

/** Those who tie share a block, in up to two rows. */
function sharing(top: Place, nth: number, count: number, size: number): Slot {
  const across = count > 1 ? nth / (count - 1) - 0.5 : 0;
  const back = count > 2 ? (nth % 2) * 0.34 - 0.17 : 0;
  const fitting = Math.max(0.36, size / Math.sqrt(count));
  return {
    ...top,
    x: top.x + across * Math.min(0.7, count * 0.2),
    z: top.z + back,
    size: fitting,
    drawn: true,
  };
}

function progressOf({ leavesAt, millis }: Walker, now: number): number {
  return clamp01((now - leavesAt) / millis);
}

function placeOf(walker: Walker, share: number): Slot {
  const { from, to, way } = walker;
  if (way === 'appear') return { ...to, size: to.size * (1 - (1 - share) ** 3) };
  const eased = way === 'rescue' ? share ** 3 : share;
  const level = lerp(from.y ?? 0, to.y ?? 0, share);
  const leap = Math.min(0.45, Math.hypot(to.x - from.x, to.z - from.z) * 0.4);
  return {
    x: lerp(from.x, to.x, eased),
    z: lerp(from.z, to.z, eased),
    y:
      way === 'rescue'
        ? -5 * (1 - share) ** 3 + Math.sin(share * Math.PI) * 0.55
        : level + 4 * share * (1 - share) * leap,
    size: lerp(from.size, to.size, share),
    drawn: to.drawn || (from.drawn && share < 1),
  };
}

/** Moves each walker to where the cast has it, and draws it on the way. */
export class Walkers {
  private walkers = new Map<string, Walker>();

  update(cast: Cast, steps: Step[], now: number): void {
    const stepOf = new Map(steps.map((step) => [step.racer.id, step]));
    const before = this.walkers;
    const place = (figure: Figure, to: Slot): [string, Walker] => {
      const { id } = figure.racer;
      return [id, this.sent(before.get(id), figure, to, stepOf.get(id), now)];
    };
    this.walkers = new Map([
      ...cast.crowds.flatMap((crowd) => {
        const slots = slotsOf(crowd, cast);
        return crowd.figures.map((figure, index) => place(figure, slots[index] as Slot));
      }),
      ...cast.podium.flatMap((block, index) =>
        block.map((figure, nth): [string, Walker] => {
          const top = podiumPlace(cast.length, index, figure.racer.board.rank ?? 1);
          const [id, walker] = place(figure, sharing(top, nth, block.length, index ? 0.6 : 0.72));
          const leavesAt = now + podiumDelay(cast, index);
          return [id, before.has(id) ? walker : { ...walker, way: 'appear', leavesAt }];
        }),
      ),
    ]);
  }

  /** Where a walker stands now, if it is in sight. */
  find(id: string): Slot | undefined {
    const slot = this.walkers.get(id)?.to;
    return slot?.drawn ? slot : undefined;
  }

  hasJoined(id: string, now: number): boolean {
    return now >= (this.walkers.get(id)?.joinsAt ?? 0);
  }

  /** `between` draws what stands before the crowds and under the winners. */
  draw(frame: Frame, between: () => void): Drawn[] {
    const { camera, now, still } = frame;
    const inSight = [...this.walkers.values()]
      .filter(({ from, to }) => from.drawn || to.drawn)
      .map((walker) => {
        const share = still ? 1 : progressOf(walker, now);
        return { walker, share, slot: placeOf(walker, share) };
      })
      .filter(({ walker, slot, share }) => {
        // In motion, a fall is drawn by `Effects`.
        const away =
          (walker.figure.pose === 'fallen' && !still) || (walker.way !== 'hop' && !share);
        return slot.drawn && !away && camera.sees(slot.x, 0.8);
      })
      .sort((a, b) => depthOf(b.walker, b.slot) - depthOf(a.walker, a.slot));
    const draw = (onPodium: boolean) =>
      inSight
        .filter(({ walker }) => walker.figure.onPodium === onPodium)
        .map(({ walker, slot, share }) => drawWalker(frame, walker, slot, share));
    const crowds = draw(false);
    between();
    return [...crowds, ...draw(true)];
  }

  private sent(
    was: Walker | undefined,
    figure: Figure,
    to: Slot,
    step: Step | undefined,
    now: number,
  ): Walker {
    const gladUntil =
      step?.outcome === 'held' && step.tense ? now + GLAD_MILLIS : (was?.gladUntil ?? 0);
    const timing = { gladUntil, joinsAt: 0, leavesAt: now, millis: HOP_MILLIS };
    const hop = { figure, to, way: 'hop', ...timing } as const;
    if (!was) return { ...hop, from: to, leavesAt: -Infinity };
    if (step?.outcome === 'broke' && figure.pose !== 'fallen') {
      const from = was.to;
      const leavesAt = now + RESCUE_AFTER_MILLIS;
      const joinsAt = leavesAt + RESCUE_MILLIS;
      return { ...hop, from, way: 'rescue', leavesAt, joinsAt, millis: RESCUE_MILLIS };
    }
    const share = progressOf(was, now);
    const stays = was.figure.step === figure.step && was.figure.lane === figure.lane;
    const shifts = was.to.x !== to.x || was.to.z !== to.z;
    if (stays && (share < 1 || !shifts)) return { ...was, figure, to, gladUntil };
    if (figure.step < was.figure.step) return { ...hop, from: to, way: 'appear', millis: 300 };
    const from = placeOf(was, was.way === 'hop' ? share : 1);
    // A crowd that leaves one by one looks alive.
    const straggle = figure.racer.me ? 0 : (figure.racer.look % 7) * 22;
    const follows = step?.outcome === 'waited';
    const leavesAt = now + (follows ? FOLLOW_AFTER_MILLIS + straggle * 2 : straggle);
    const joinsAt = follows ? now + FOLLOW_AFTER_MILLIS + HOP_MILLIS * 2 : 0;
    const far = Math.max(1, Math.abs(to.x - from.x));
    return { ...hop, from, leavesAt, joinsAt, millis: HOP_MILLIS * Math.sqrt(far) };
  }
}

/** The viewer's own walker is drawn in front of its crowd. */
function depthOf({ figure }: Walker, { z }: Slot): number {
  return figure.racer.me ? z - 0.5 : z;
}
