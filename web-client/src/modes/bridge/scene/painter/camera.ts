/** A place in the scene, in steps: `x` from the near bank, `z` towards the upper lane, `y` up. */
export interface Place {
  x: number;
  z: number;
  y?: number;
}

/** A place on the canvas, and how many pixels a step measures there. */
export interface Point {
  x: number;
  y: number;
  unit: number;
}

/** How much of its depth a level surface shows, seen from above and to the side. */
const TILT = 0.66;
/** A slant keeps even the panel in the middle of the view from looking like part of a wall. */
const SLANT = 0.2;
/** What falls shrinks towards a point this many steps below the deck, as when looking down. */
const NADIR = 3.2;
const NEAR_BANK = 2.3;
const FAR_BANK = 3.9;

/** Projects the scene onto a canvas, in perspective. */
export class Camera {
  /** The place along the bridge that is in the middle of the view. */
  x = 0;

  readonly unit: number;
  readonly deckY: number;
  private readonly distance: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly length: number,
  ) {
    // As much of the bridge as fits, but never so much that the walkers become specks.
    const whole = width / (length + NEAR_BANK + FAR_BANK);
    this.unit = Math.min(Math.max(whole, Math.min(width / 3.9, height / 4.9)), height / 4);
    this.deckY = height * 0.56;
    this.distance = Math.max(7, width / this.unit);
  }

  /** The nearest position to `x` that shows nothing beyond the banks. A short bridge is centred. */
  within(x: number): number {
    const half = this.width / this.unit / 2;
    const [least, most] = [half - NEAR_BANK, this.length + FAR_BANK - half];
    return least > most ? (least + most) / 2 : Math.min(Math.max(x, least), most);
  }

  project(x: number, z: number, y = 0): Point {
    const away = this.distance + z + (Math.max(0, -y) * this.distance) / NADIR;
    const unit = (this.unit * this.distance) / away;
    return {
      x: this.width / 2 + (x + z * SLANT - this.x) * unit,
      y: this.deckY - (z * TILT + y) * unit,
      unit,
    };
  }

  sees(x: number, margin = 1.6): boolean {
    return Math.abs(x - this.x) < (this.width / this.unit) * 0.6 + margin;
  }
}
