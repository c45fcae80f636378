import { avatarShape } from '../../../../ui/avatar/avatarShape';
import type { Figure } from '../cast';
import type { Place, Point } from '../painter/camera';
import {
  clamp01,
  type Frame,
  GOLD,
  INK,
  line,
  once,
  oval,
  polygon,
  type Spot,
  stamp,
} from './paint';
import { FEET, type Mood, spriteOf } from './sprites';

export interface Slot extends Place {
  size: number;
  /** False for those whom only their crowd's count stands for. */
  drawn: boolean;
}

export interface Walker {
  figure: Figure;
  from: Slot;
  to: Slot;
  way: 'hop' | 'appear' | 'rescue';
  leavesAt: number;
  millis: number;
  gladUntil: number;
  /** Until then it is on its way to a crowd that went ahead. */
  joinsAt: number;
}

/** Where a walker was drawn: the top of its head on the canvas, now and at the end of its hop. */
export interface Drawn {
  figure: Figure;
  head: Spot;
  restingHead: Spot;
}

function moodOf({ figure, gladUntil, way }: Walker, now: number, share: number): Mood {
  if (figure.pose === 'pending') return 'scared';
  if (figure.pose === 'fallen' || figure.pose === 'dazed') return 'hurt';
  if (way === 'rescue' && share < 1) return 'hurt';
  return figure.pose === 'across' || now < gladUntil ? 'glad' : 'calm';
}

function balloon({ pen }: Frame, { x, y }: Point, height: number, colour: string): void {
  const middle = { x, y: y - height * 1.65 };
  line(pen, [{ x, y: y - height * 0.8 }, middle], '#fff', 1);
  oval(pen, middle, height * 0.36, height * 0.42, colour);
  Object.assign(pen, { strokeStyle: INK, lineWidth: height * 0.03 });
  pen.stroke();
  const shine = { x: x + height * 0.12, y: middle.y - height * 0.15 };
  oval(pen, shine, height * 0.08, height * 0.12, '#ffffffaa');
}

function crown({ pen }: Frame, x: number, y: number, size: number): void {
  const points = [-1, 0, -1.15, -1.1, -0.5, -0.55, 0, -1.35, 0.5, -0.55, 1.15, -1.1, 1, 0, -1, 0];
  const corners = Array.from({ length: 8 }, (_, index) => ({
    x: x + (points[index * 2] ?? 0) * size,
    y: y + (points[index * 2 + 1] ?? 0) * size,
  }));
  polygon(pen, corners, GOLD);
  line(pen, corners, INK, size * 0.16);
}

const shadow = once(() => stamp(32, (pen) => oval(pen, { x: 16, y: 16 }, 15, 15, '#0a082650')));

/** Draws a walker at `slot`, which is `share` of the way through its hop. */
export function drawWalker(frame: Frame, walker: Walker, slot: Slot, share: number): Drawn {
  const { pen, camera, now, still, density, coarse } = frame;
  const { figure, way } = walker;
  const { racer, pose } = figure;
  const beat = still ? 0 : now / 1000 + racer.look * 0.37;
  const cheering = !still && share === 1 && (pose === 'across' || now < walker.gladUntil - 700);
  const bounce = cheering ? Math.abs(Math.sin(beat * 6)) * 0.15 : 0;
  const tremble = pose === 'pending' ? Math.sin(beat * 60) * 0.012 : 0;
  const sunk = pose === 'fallen' ? -0.3 : 0;
  const feet = camera.project(slot.x + tremble, slot.z, (slot.y ?? 0) + bounce + sunk);
  const landed = still ? 1 : clamp01((now - walker.leavesAt - walker.millis) / 160);
  const stretch =
    1 + Math.sin(beat * 3) * 0.02 + (Math.sin(share * Math.PI) - Math.sin(landed * Math.PI)) * 0.14;
  const height = slot.size * feet.unit;
  const lifted = way === 'rescue' && share < 1;
  if (lifted) {
    balloon(frame, feet, height, avatarShape(racer).colour);
  } else if (!sunk && (racer.me || !coarse)) {
    const ground = camera.project(slot.x, slot.z, share === 1 ? slot.y : 0);
    if (racer.me && pose !== 'pending')
      oval(pen, ground, height * 0.56, height * 0.24, `${GOLD}dd`);
    const [across, down] = [height * 0.38, height * 0.14];
    pen.drawImage(shadow(), ground.x - across, ground.y - down, across * 2, down * 2);
  }
  const [wide, tall] = [height / stretch, height * stretch];
  const sprite = spriteOf(racer, moodOf(walker, now, share), height * density);
  pen.drawImage(sprite, feet.x - wide / 2, feet.y - tall * FEET, wide, tall);
  const crowned = figure.onPodium && racer.board.rank === 1;
  if (crowned) crown(frame, feet.x, feet.y - tall * 0.8, height * 0.2);
  // A label that bounced with its walker would be hard to read.
  const reach = lifted ? 2.05 : crowned ? 1.35 : figure.onPodium ? 1.15 : 0.9;
  const headAt = ({ x, z, y = 0, size }: Slot) => {
    const steady = camera.project(x, z, y + sunk);
    return { x: steady.x, y: steady.y - size * steady.unit * reach };
  };
  return { figure, head: headAt(slot), restingHead: headAt(walker.to) };
}
