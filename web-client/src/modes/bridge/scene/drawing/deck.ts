import { LANES, type Lane } from '../../lanes';
import type { Cast, PanelLook } from '../cast';
import type { Camera, Place, Point } from '../painter/camera';
import {
  clamp01,
  downwards,
  type Frame,
  GOLD,
  line,
  noise,
  polygon,
  type Spot,
  TURN,
} from './paint';
import { drawFarSteel, drawNearSteel } from './steelwork';

/** Half a panel's length and width. */
const [HALF_X, HALF_Z] = [0.43, 0.45];
const FADE_MILLIS = 700;
const CRACK_MILLIS = 650;
export const HOP_MILLIS = 220;

/** The middle of a panel, or of the beam between two. Steps count from 1. */
export function panelPlace(step: number, lane?: Lane): Place {
  return { x: step - 0.5, z: lane ? (lane === 'U' ? 0.55 : -0.55) : 0 };
}

/** Turns a place on a panel, from -1 to 1 each way, into one on the canvas. */
type OnPanel = (across: number, deep: number, y?: number) => Point;

function onPanel(camera: Camera, step: number, lane: Lane): OnPanel {
  const { x, z } = panelPlace(step, lane);
  return (across, deep, y) => camera.project(x + across * HALF_X, z + deep * HALF_Z, y);
}

function outlineOf(at: OnPanel): Point[] {
  return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1), at(-1, -1)];
}

/** The corners of the area in which a tap chooses a panel. */
export function tapArea(camera: Camera, step: number, lane: Lane): [Spot, Spot] {
  const { x, y, unit } = onPanel(camera, step, lane)(0, 0);
  return [
    { x: x - unit * 0.55, y: y - unit * 0.36 },
    { x: x + unit * 0.55, y: y + unit * 0.36 },
  ];
}

function glass({ pen, camera }: Frame, at: OnPanel, tint: string, body: string): void {
  const { unit } = at(0, 0);
  polygon(pen, [at(-1, -1), at(1, -1), at(1, -1, -0.06), at(-1, -1, -0.06)], `${tint}cc`);
  polygon(pen, outlineOf(at), downwards(pen, at(0, 1).y, at(0, -1).y, [tint + body, `${tint}38`]));
  // The reflection slides as the view moves, which is what makes it read as glass.
  const slide = Math.sin((at(0, 0).x / camera.width) * 3.4) * 0.5 - 0.45;
  for (const [from, to] of [
    [0, 0.34],
    [0.46, 0.56],
  ] as const) {
    const streak = [at(slide + from, -1), at(slide + to, -1)];
    polygon(pen, [...streak, at(slide + to + 0.36, 1), at(slide + from + 0.36, 1)], '#ffffff30');
  }
  line(pen, outlineOf(at), `${tint}ee`, unit * 0.018);
  line(pen, [at(-1, -0.2), at(-1, 1), at(0.3, 1)], '#ffffffdd', unit * 0.018);
}

/** Cracks run out from the middle in jerks, the same whether or not the panel will hold. */
function cracks({ pen }: Frame, at: OnPanel, seed: number, grown: number): void {
  const reach = Math.ceil(grown * 3);
  const middle = at(0, 0);
  pen.beginPath();
  for (let ray = 0; ray < 9; ray++) {
    pen.moveTo(middle.x, middle.y);
    for (let joint = 1; joint <= reach; joint++) {
      const angle = ((ray + noise(seed + ray * 3 + joint) * 0.7) / 9) * TURN;
      const out = (joint / 3) * (0.8 + noise(seed + ray) * 0.25);
      const { x, y } = at(Math.cos(angle) * out, Math.sin(angle) * out);
      pen.lineTo(x, y);
    }
  }
  Object.assign(pen, { strokeStyle: '#fff', lineWidth: middle.unit * 0.014 });
  pen.stroke();
}

/** The teeth of glass that stay in the frame. */
function hole({ pen, palette }: Frame, at: OnPanel, seed: number): void {
  polygon(pen, outlineOf(at), '#0a082630');
  for (let tooth = 0; tooth < 12; tooth++) {
    const [side, from] = [Math.floor(tooth / 3), ((tooth % 3) * 2) / 3 - 1];
    const sign = side % 2 ? 1 : -1;
    const on = (along: number, inward: number) =>
      side < 2 ? at(along, sign * (1 - inward)) : at(sign * (1 - inward), along);
    const tip = on(from + noise(seed + tooth) * 0.66, 0.08 + noise(seed - tooth) ** 2 * 0.5);
    polygon(pen, [on(from, 0), tip, on(from + 0.66, 0)], `${palette.glass}99`);
    line(pen, [on(from, 0), tip], '#ffffffcc', 1);
  }
}

function panel(frame: Frame, at: OnPanel, look: PanelLook, seed: number): void {
  const { pen, palette } = frame;
  if (look === 'broken') {
    hole(frame, at, seed);
  } else if (look === 'held') {
    glass(frame, at, palette.held, 'd8');
    const tick = [at(-0.32, 0), at(-0.08, -0.3), at(0.34, 0.32)];
    line(pen, tick, '#ffffffdd', at(0, 0).unit * 0.05);
  } else {
    glass(frame, at, palette.glass, palette.night ? '70' : 'a0');
  }
}

/** Marks a panel that may be tapped, or the one that was picked. */
function invitation({ pen, now, still }: Frame, at: OnPanel, lane: Lane, picked: boolean): void {
  const { unit } = at(0, 0);
  const pulse = still || picked ? 1 : 0.75 + Math.sin(now / 280) * 0.25;
  const sign = lane === 'U' ? 1 : -1;
  if (picked) polygon(pen, outlineOf(at), `${GOLD}77`);
  pen.globalAlpha = pulse;
  line(pen, outlineOf(at), picked ? GOLD : '#fff', unit * 0.04);
  line(pen, [at(-0.3, 0.04 * sign), at(0, 0.42 * sign), at(0.3, 0.04 * sign)], '#fff', unit * 0.06);
  line(pen, [at(0, 0.4 * sign), at(0, -0.42 * sign)], '#fff', unit * 0.06);
  pen.globalAlpha = 1;
}

interface Change {
  step: number;
  lane: Lane;
  look: PanelLook;
  was: PanelLook;
  at: number;
}

function seedOf({ step, lane }: Change): number {
  return step * 7 + lane.charCodeAt(0);
}

/** How much of a panel's new look shows. Only a mark that goes takes time. */
function shownOf({ look, was, at }: Change, { now, still }: Frame): number {
  const marked = was === 'held' || was === 'broken';
  return still || look !== 'unknown' || !marked ? 1 : clamp01((now - at) / FADE_MILLIS);
}

/** Draws the bridge, and remembers when each panel changed so that marks can fade. */
export class Deck {
  private readonly changes = new Map<string, Change>();

  update(cast: Cast, now: number): void {
    for (const [index, looks] of cast.panels.entries()) {
      for (const lane of LANES) {
        const [step, look] = [index + 1, looks[lane]];
        const was = this.changes.get(step + lane)?.look;
        if (was === look) continue;
        this.changes.set(step + lane, { step, lane, look, was: was ?? look, at: now });
      }
    }
  }

  /** Differs whenever `draw` would draw something else. Cracks are among the marks. */
  version(frame: Frame): string {
    return this.inSight(frame)
      .map((change) => (shownOf(change, frame) < 1 ? '' : change.look))
      .map((look) => (look === 'pending' ? 'unknown' : look))
      .join();
  }

  /** Draws all that stands still, which leaves out the panels that are fading. */
  draw(frame: Frame): void {
    drawFarSteel(frame);
    for (const change of this.inSight(frame)) {
      if (shownOf(change, frame) < 1) continue;
      panel(frame, onPanel(frame.camera, change.step, change.lane), change.look, seedOf(change));
    }
    drawNearSteel(frame);
  }

  drawFading(frame: Frame): void {
    const { pen, camera } = frame;
    for (const change of this.inSight(frame)) {
      const shown = shownOf(change, frame);
      if (shown === 1) continue;
      const at = onPanel(camera, change.step, change.lane);
      pen.globalAlpha = 1 - shown;
      panel(frame, at, change.was, seedOf(change));
      pen.globalAlpha = shown;
      panel(frame, at, change.look, seedOf(change));
      pen.globalAlpha = 1;
    }
  }

  /** Draws what moves on the panels: cracks, and arrows on those of the `offered` step. */
  drawMarks(frame: Frame, { pick }: Cast, offered?: number): void {
    const { camera, now, still } = frame;
    for (const change of this.inSight(frame)) {
      const { step, lane, look } = change;
      const at = onPanel(camera, step, lane);
      const grown = still ? 1 : clamp01((now - change.at - HOP_MILLIS) / CRACK_MILLIS);
      if (look === 'pending') cracks(frame, at, seedOf(change), grown);
      const picked = pick?.step === step && pick.lane === lane;
      if (picked || step === offered) invitation(frame, at, lane, picked);
    }
  }

  private inSight({ camera }: Frame): Change[] {
    return [...this.changes.values()].filter(({ step }) => camera.sees(step - 0.5, 0.9));
  }
}
