import type { Cast } from '../cast';
import type { Place, Point } from '../painter/camera';
import {
  clamp01,
  type Frame,
  GOLD,
  glow,
  lerp,
  once,
  oval,
  type Pen,
  type Spot,
  stamp,
} from './paint';

/** A new pot waits for the last one's coins to land. */
const NEW_POT_AFTER_MILLIS = 1400;
const MOVE_MILLIS = 450;
/** [across, down, coins] */
const STACKS = [
  [-0.95, -0.35, 3],
  [0.95, -0.35, 2],
  [0, 0.2, 1],
] as const;

/** The pot floats over the step that is to be dared, clear of the labels of those who dare it. */
export function potPlace(step: number): Required<Place> {
  return { x: step - 0.1, z: 0.9, y: 0.85 };
}

function paintCoin(pen: Pen, at: Spot, radius: number, face: number): void {
  oval(pen, { x: at.x, y: at.y + radius * 0.22 }, radius, radius * face, '#b87a00');
  oval(pen, at, radius, radius * face, GOLD);
  oval(pen, at, radius * 0.62, radius * face * 0.62, '#ffe28f');
}

const coinStamp = once(() => stamp(30, (pen) => paintCoin(pen, { x: 15, y: 15 }, 12, 1)));

/** A coin in the air. `face` is how much of it is turned to the viewer. */
export function coin({ pen }: Frame, { x, y }: Spot, radius: number, face: number): void {
  const half = radius * 1.25;
  pen.drawImage(coinStamp(), x - half, y - half * face, half * 2, half * face * 2);
}

const MOST_HEAPS = 4;
/** The radius of a heap's glow, in coins' radii. */
const GLOW = 4.5;

const heapStamps = Array.from({ length: MOST_HEAPS }, (_, extra) =>
  once(() =>
    stamp(224, (pen) => {
      pen.scale(112 / GLOW, 112 / GLOW);
      glow(pen, { x: GLOW, y: GLOW }, GLOW, '#ffe28f', '99');
      for (const [across, down, coins] of STACKS)
        for (let level = 0; level < coins + extra; level++)
          paintCoin(pen, { x: GLOW + across, y: GLOW + 1 + down - level * 0.42 }, 1, 0.55);
    }),
  ),
);

/** Survival's heap of coins. One that nobody won moves on to the next step, and grows. */
export class Pot {
  private pot: Cast['pot'];
  private movesAt = -Infinity;

  update(pot: Cast['pot'], now: number): void {
    if (pot && this.pot && pot.step !== this.pot.step)
      this.movesAt = now + (pot.heaps > 1 ? 0 : NEW_POT_AFTER_MILLIS);
    this.pot = pot;
  }

  /** Returns where it was drawn, if it was. */
  draw(frame: Frame): Point | undefined {
    const { pen, camera, now, still } = frame;
    const share = still ? 1 : 1 - (1 - clamp01((now - this.movesAt) / MOVE_MILLIS)) ** 3;
    if (!this.pot || (!still && now < this.movesAt)) return undefined;
    const { step, heaps } = this.pot;
    const { x, z, y } = potPlace(heaps > 1 ? lerp(step - 1, step, share) : step);
    const at = camera.project(x, z, y + (still ? 0 : Math.sin(now / 420) * 0.03));
    const size = Math.min(Math.max(heaps, 1), MOST_HEAPS);
    const radius = at.unit * (0.1 + size * 0.015) * (heaps > 1 ? 1 : share);
    const [heap, half] = [heapStamps[size - 1], radius * GLOW];
    if (heap) pen.drawImage(heap(), at.x - half, at.y - radius - half, half * 2, half * 2);
    return camera.project(x, z, y);
  }
}
