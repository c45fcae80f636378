import type { Camera } from '../painter/camera';
import type { Band } from '../painter/layer';
import { type Frame, GOLD, glow, line, oval, polygon, setFont, trace } from './paint';

/** Half the deck's width, and the towers' height, in steps. */
const EDGE = 1.1;
const TOWER = 1.95;

function beam({ pen, camera, palette }: Frame, z: number, half: number, depth: number): void {
  const ends = (side: number, y = 0) =>
    [0, camera.length].map((x) => camera.project(x, z + side * half, y));
  polygon(pen, [...ends(-1), ...ends(-1, -depth).reverse()], palette.steelShade);
  polygon(pen, [...ends(-1), ...ends(1).reverse()], palette.steel);
  line(pen, ends(-1), palette.steelLit, 1);
}

function tower({ pen, camera, palette }: Frame, x: number, z: number, height: number): void {
  const post = (from: number, to: number, fill: string) => {
    const foot = [from, to].map((out) => camera.project(x + out, z));
    const top = [to, from].map((out) => camera.project(x + out * 0.7, z, height));
    polygon(pen, [...foot, ...top], fill);
  };
  post(-0.08, 0.08, palette.steelShade);
  post(-0.02, 0.08, palette.steel);
  const cap = camera.project(x, z, height + 0.05);
  if (palette.night) glow(pen, cap, cap.unit * 0.4, palette.lamp, '77');
  oval(pen, cap, cap.unit * 0.08, cap.unit * 0.08, palette.night ? palette.lamp : GOLD);
}

/** The cable is on the far side only: one on the near side would cross the walkers. */
function suspension(frame: Frame): void {
  const { pen, camera, palette } = frame;
  const { length, unit } = camera;
  const cable = (x: number) =>
    camera.project(x, EDGE, 0.5 + (TOWER - 0.5) * ((2 * x) / length - 1) ** 2);
  for (let x = 0.5; x < length; x += 0.5) {
    if (!camera.sees(x)) continue;
    line(pen, [camera.project(x, EDGE), cable(x)], `${palette.steel}bb`, unit * 0.012);
  }
  const curve = Array.from({ length: 41 }, (_, index) => cable((index / 40) * length));
  line(pen, [camera.project(-1.7, 1.4), ...curve], palette.steel, unit * 0.035);
  for (let x = 1; x < length; x++) {
    if (!camera.sees(x)) continue;
    if (palette.night) glow(pen, cable(x), unit * 0.26, palette.lamp, '88');
    oval(pen, cable(x), unit * 0.04, unit * 0.04, palette.lamp);
  }
  for (const x of [0, length]) tower(frame, x, EDGE + 0.06, TOWER);
}

/** The girders under the glass, seen through it. */
function truss({ pen, camera, palette }: Frame): void {
  const { length, unit } = camera;
  const keel = (x: number) => camera.project(x, -EDGE, -0.42);
  pen.beginPath();
  for (let x = 0; x < length; x++) {
    if (!camera.sees(x)) continue;
    for (const { x: left, y: top } of [camera.project(x, -EDGE), keel(x + 0.5)])
      pen.lineTo(left, top);
    const end = camera.project(x + 1, -EDGE);
    pen.lineTo(end.x, end.y);
  }
  pen.strokeStyle = palette.steelShade;
  pen.lineWidth = unit * 0.028;
  pen.stroke();
  trace(pen, [keel(0.5), keel(length - 0.5)]);
  pen.stroke();
}

/** Where the middle and the near girder cross the picture, when it is moved down by `offset`. */
export function girderBands(camera: Camera, offset: number): Band[] {
  const level = (z: number, y: number) => camera.project(0, z, y).y + offset;
  return [
    { top: level(0.035, 0), bottom: level(-0.035, -0.05) },
    { top: level(-EDGE + 0.045, 0), bottom: level(-EDGE - 0.045, -0.17) },
  ];
}

/** The steel that the glass is drawn over. */
export function drawFarSteel(frame: Frame): void {
  const { pen, camera, palette } = frame;
  suspension(frame);
  truss(frame);
  beam(frame, EDGE, 0.045, 0.1);
  for (let x = 0; x <= camera.length; x++) {
    const ends = [EDGE, -EDGE].map((z) => camera.project(x, z, -0.03));
    if (camera.sees(x)) line(pen, ends, palette.steelShade, camera.unit * 0.035);
  }
}

/** The steel in front of the glass, with the steps' numbers. */
export function drawNearSteel(frame: Frame): void {
  const { pen, camera } = frame;
  beam(frame, 0, 0.035, 0.05);
  beam(frame, -EDGE, 0.045, 0.17);
  setFont(pen, Math.max(9, camera.unit * 0.14));
  pen.fillStyle = '#fff';
  for (let step = 1; step <= camera.length; step++) {
    const plate = camera.project(step - 0.5, -EDGE - 0.045, -0.085);
    if (camera.sees(step)) pen.fillText(String(step), plate.x, plate.y + camera.unit * 0.007);
  }
  for (const x of [0, camera.length]) tower(frame, x, -EDGE - 0.06, 0.3);
}
