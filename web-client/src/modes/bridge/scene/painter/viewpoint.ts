import type { Cast } from '../cast';
import { clamp01, lerp, type Spot } from '../drawing/paint';
import type { Camera } from './camera';

const SHAKE_MILLIS = 420;
/** The view stays on a fall for this long, unless the walker that it follows steps on. */
const FALL_MILLIS = 1100;
/** How far the picture rises to look after a fall, how far it shakes, and may slide, in steps. */
export const DIP = 0.42;
export const SHAKE = 0.07;
export const SLIDE = 0.2;
const TENSE_ZOOM = 1.13;

/** Where the viewer looks: it pans along the bridge, closes in on a step, and dips after a fall. */
export class Viewpoint {
  /** The place along the bridge that is in the middle of the picture. */
  x: number;
  dip = 0;
  zoom = 1;
  /** How far all that the camera projects is moved in the picture, in pixels. */
  offset: Spot = { x: 0, y: 0 };
  moving = false;
  private fall?: { x: number; at: number };

  constructor(
    readonly camera: Camera,
    x: number,
  ) {
    this.x = camera.x = camera.within(x);
  }

  /** Turns to a fall at `x`, or away from the last one. */
  watchFall(x: number | undefined, now: number): void {
    this.fall = x === undefined ? undefined : { x, at: now };
  }

  /**
   * Moves on by `elapsed` milliseconds. Each move of the camera changes the perspective, and has
   * the whole bridge drawn again, so a `coarse` pan moves it in strides and slides the picture between.
   */
  advance(cast: Cast, now: number, elapsed: number, mode: 'fine' | 'coarse' | 'still'): void {
    const { camera } = this;
    const fall = this.fall && now - this.fall.at < FALL_MILLIS ? this.fall : undefined;
    const approach = (from: number, to: number, millis: number) =>
      mode === 'still' || Math.abs(to - from) < 0.004
        ? to
        : lerp(to, from, Math.exp(-elapsed / millis));
    const target = camera.within(fall?.x ?? cast.focus);
    this.moving = target !== this.x;
    this.x = approach(this.x, target, 170);
    if (mode !== 'coarse' && this.moving) camera.x = this.x;
    if (Math.abs(camera.x - this.x) > SLIDE)
      camera.x = Math.min(Math.max(target, this.x - SLIDE), this.x + SLIDE);

    // A zoom or a dip moves every layer and label in each frame, which only a quick device affords.
    const zoom = cast.tense && mode === 'fine' ? TENSE_ZOOM : 1;
    this.zoom = approach(this.zoom, zoom, cast.tense ? 600 : 110);
    this.dip = approach(this.dip, fall && mode === 'fine' ? DIP : 0, 280);
    const shake = fall ? (1 - clamp01((now - fall.at) / SHAKE_MILLIS)) ** 2 * SHAKE : 0;
    this.offset = {
      x: Math.round((camera.x - this.x + Math.sin(now / 13) * shake) * camera.unit),
      y: Math.round((Math.sin(now / 9) * shake - this.dip) * camera.unit),
    };
  }

  /** Where on the page's element a point that the camera projected is seen. */
  seenAt({ x, y }: Spot): Spot {
    const { camera, offset, zoom } = this;
    return {
      x: lerp(camera.width / 2, x + offset.x, zoom),
      y: lerp(camera.deckY, y + offset.y, zoom),
    };
  }
}
