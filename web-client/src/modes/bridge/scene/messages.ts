import type { Lane } from '../lanes';
import type { Cast } from './cast';
import type { Spot } from './drawing/paint';
import type { Label } from './painter/labels';
import type { Step } from './steps';

/** How the page wants its scene drawn. */
export interface View {
  width: number;
  height: number;
  pixelRatio: number;
  dark: boolean;
  /** Under reduced motion, everything is drawn at rest. */
  still: boolean;
  /** The word for the viewer's own walker. */
  you: string;
}

/** What a page tells the painter of one scene. */
export type Order =
  | { type: 'view'; view: View }
  | { type: 'show'; cast: Cast; steps: Step[]; offered?: number }
  | { type: 'dispose' };

/** What the page lays over the painter's latest picture, and how it zooms it. */
export interface Picture {
  labels: Label[];
  /** Where a tap chooses a lane. */
  targets: { lane: Lane; from: Spot; to: Spot }[];
  zoom: number;
  deckY: number;
}
