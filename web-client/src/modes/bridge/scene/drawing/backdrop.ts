import type { Camera } from '../painter/camera';
import { Layer } from '../painter/layer';
import type { Viewpoint } from '../painter/viewpoint';
import { downwards, glow, lerp, line, mix, noise, oval, type Pen, pine, polygon } from './paint';
import type { Palette } from './palette';

/** One layer of scenery: `width` is the layer's own, and `size` the measure of things in it. */
interface Sheet {
  pen: Pen;
  palette: Palette;
  width: number;
  height: number;
  horizon: number;
  size: number;
}

/** Calls back about every `gap` pixels across the sheet, with a seed for each place. */
function scatter(sheet: Sheet, gap: number, salt: number, draw: (x: number, seed: number) => void) {
  for (let index = 0; index * gap < sheet.width + gap; index++) {
    const seed = salt + index * 7.3;
    draw((index + noise(seed) * 0.6 - 0.2) * gap, seed);
  }
}

function cloud({ pen, palette }: Sheet, x: number, y: number, size: number, alpha: string): void {
  pen.beginPath();
  for (const [across, radius] of [
    [-0.62, 0.17],
    [-0.32, 0.27],
    [0.05, 0.36],
    [0.42, 0.24],
    [0.7, 0.14],
  ] as const) {
    pen.moveTo(x + (across + radius * 1.2) * size, y);
    pen.ellipse(x + across * size, y, radius * size * 1.2, radius * size, 0, 0, Math.PI * 2);
  }
  const colours = [palette.cloud + alpha, `${palette.cloud}00`];
  pen.fillStyle = downwards(pen, y - size * 0.3, y + size * 0.12, colours);
  pen.fill();
}

function ridge(sheet: Sheet, rise: number, colour: string, salt: number): void {
  const { pen, palette, horizon, size, width } = sheet;
  const foot = horizon + size * 0.25;
  const crest: { x: number; y: number }[] = [];
  scatter(sheet, size * 0.34, salt, (x, seed) => {
    const peak = crest.length % 2 ? 0.55 + noise(seed + 1) * 0.45 : 0.2 + noise(seed + 1) * 0.3;
    crest.push({ x, y: horizon - peak * rise });
  });
  const outline = [{ x: -size, y: foot }, ...crest, { x: width + size, y: foot }];
  const colours = [colour, mix(colour, palette.haze, 0.6), `${palette.haze}00`];
  polygon(pen, outline, downwards(pen, horizon - rise, foot, colours));
}

function sky(sheet: Sheet): void {
  const { pen, palette, width, height, horizon, size } = sheet;
  pen.fillStyle = downwards(pen, 0, horizon, palette.sky);
  pen.fillRect(0, 0, width, horizon + 1);
  if (palette.night) {
    scatter(sheet, size * 0.07, 5, (x, seed) => {
      const radius = 0.4 + noise(seed + 2) ** 3 * 1.2;
      oval(pen, { x, y: noise(seed + 1) * horizon * 0.8 }, radius, radius, '#ffffffcc');
    });
  }
  const sun = { x: width * 0.76, y: horizon - size * 0.55 };
  glow(pen, sun, size * 1.7, palette.sun, palette.night ? '44' : 'cc');
  oval(pen, sun, size * 0.25, size * 0.25, palette.sun);
  scatter(sheet, size * 2, 11, (x, seed) =>
    cloud(sheet, x, horizon * (0.4 + noise(seed + 1) * 0.25), size * 0.62, '99'),
  );
  pen.fillStyle = downwards(pen, horizon, height, palette.valley);
  pen.fillRect(0, horizon, width, height);
  ridge(sheet, size * 0.62, mix(palette.ridge, palette.haze, 0.35), 3);
  ridge(sheet, size * 0.34, palette.ridge, 40);
}

/** The river and the trees are tiny, which is what tells the eye how far down they are. */
function valleyFloor(sheet: Sheet): void {
  const { pen, palette, width, height, horizon, size } = sheet;
  const course = (near: number, side: number) => ({
    x:
      width * 0.5 +
      (Math.sin(near ** 0.6 * 17) * 0.42 + Math.sin(near * 5.5) * 0.5) * size * (0.25 + near) +
      side * size * (0.008 + near * near * 0.13),
    y: lerp(horizon + size * 0.15, height + 4, near) + side * near * size * 0.025,
  });
  scatter(sheet, 0.45, 9, (x, seed) => {
    const near = 0.3 + noise(seed + 1) ** 0.7 * 0.72;
    const { x: riverX, y } = course(near, 0);
    const clearing = Math.sin((x / size) * 3.1 + near * 9) + Math.sin(near * 31 - x / size) > 0.7;
    if (clearing || Math.abs(x - riverX) < size * 0.26 * near) return;
    const tall = size * 0.075 * near;
    pen.globalAlpha = near * near * 0.7;
    const tree = [
      { x: x - tall * 0.38, y },
      { x: x + tall * 0.38, y },
      { x, y: y - tall },
    ];
    polygon(pen, tree, noise(seed + 2) > 0.7 ? palette.leafShade : palette.forest);
  });
  pen.globalAlpha = 1;
  const along = Array.from({ length: 91 }, (_, index) => index / 90);
  const shores = [...along.map((n) => course(n, -1)), ...along.map((n) => course(1 - n, 1))];
  const water = ['00', '55', 'aa'].map((alpha) => palette.river + alpha);
  polygon(pen, shores, downwards(pen, horizon, height, water));
}

/** A column of rock, wooded on top, whose foot is lost in the mist. */
function pillar(sheet: Sheet, x: number, top: number, half: number, fog: string, far: number) {
  const { pen, palette } = sheet;
  const tall = half * 7;
  const toned = (colour: string) => mix(colour, fog, far);
  const edge = (side: number) =>
    Array.from({ length: 9 }, (_, level) => ({
      x: x + half * (side * (1 - level * 0.035) + (noise(x + level + side * 9) - 0.5) * 0.3),
      y: top + (tall * level) / 8,
    }));
  const face = (from: number, to: number, colour: string) => {
    const fading = [toned(colour), `${mix(toned(colour), fog, 0.6)}dd`, `${fog}00`];
    polygon(pen, [...edge(from), ...edge(to).reverse()], downwards(pen, top, top + tall, fading));
  };
  face(-1, 1, palette.rockShade);
  face(-0.3, 1, mix(palette.rock, palette.rockShade, 0.55));
  face(0.35, 1, palette.rock);
  for (let level = 1; level < 5; level++) {
    const ledge = {
      x: x + (noise(x + level * 3) - 0.5) * half * 1.5,
      y: top + level * half * 0.75,
    };
    pen.globalAlpha = 1 - level * 0.2;
    oval(pen, ledge, half * 0.34, half * 0.11, toned(palette.leafShade));
  }
  pen.globalAlpha = 1;
  oval(pen, { x, y: top + half * 0.08 }, half * 1.13, half * 0.42, toned(palette.leafShade));
  oval(pen, { x, y: top - half * 0.03 }, half * 1.08, half * 0.36, toned(palette.grassShade));
  for (const across of [-0.1, 0.62, -0.66, 0.2]) {
    const foot = { x: x + across * half, y: top + (noise(x + across) - 0.4) * half * 0.35 };
    const height = half * (0.55 + noise(x - across) * 0.5);
    pine(pen, foot, height, toned(palette.leaf), toned(palette.leafShade));
  }
}

function farPillars(sheet: Sheet): void {
  const { palette, horizon, size } = sheet;
  valleyFloor(sheet);
  const fog = mix(palette.haze, palette.depth, 0.25);
  scatter(sheet, size * 0.62, 21, (x, seed) => {
    const top = horizon + size * (noise(seed + 1) * 0.35 - 0.12);
    pillar(sheet, x, top, size * (0.07 + noise(seed + 2) * 0.06), fog, 0.72);
  });
}

function middlePillars(sheet: Sheet): void {
  const { palette, horizon, height, size } = sheet;
  const fog = mix(palette.haze, palette.depth, 0.72);
  scatter(sheet, size * 1.75, 64, (x, seed) => {
    const top = lerp(horizon, height, 0.5 + noise(seed + 1) * 0.2);
    pillar(sheet, x, top, size * (0.13 + noise(seed + 2) * 0.08), fog, 0.58);
  });
}

/** Clouds and birds below the deck. */
function lowClouds(sheet: Sheet): void {
  const { pen, palette, height, size } = sheet;
  scatter(sheet, size * 1.9, 33, (x, seed) => {
    const y = height * (0.8 + noise(seed + 1) * 0.17);
    cloud(sheet, x, y, size * (0.55 + noise(seed + 2) * 0.45), palette.night ? '66' : 'b0');
    if (noise(seed + 3) < 0.45) return;
    for (let bird = 0; bird < 3; bird++) {
      const [span, left] = [size * 0.04, x + size * (0.8 + bird * 0.14)];
      const level = y - size * (0.3 + noise(seed + bird) * 0.2);
      const wings = [-1, -0.4, 0, 0.4, 1].map((out) => ({
        x: left + out * span,
        y: level - (out ? span * 0.45 : 0),
      }));
      line(pen, wings, palette.cloud, 1.2);
    }
  });
}

/** Each layer, how fast it passes for the deck's speed, and how far down the view it begins. */
const LAYERS = [
  { draw: sky, speed: 0.015, top: 0 },
  { draw: farPillars, speed: 0.06, top: 0.15 },
  { draw: middlePillars, speed: 0.18, top: 0.5 },
  { draw: lowClouds, speed: 0.34, top: 0.6 },
];
/** Room for the banks on either side of the bridge, in steps. */
const MARGIN = 3;
/** Room below the view, in steps, for when the camera dips. */
const SKIRT = 0.2;

/** The landscape behind the bridge. It is drawn once; to pan is only to slide its layers. */
export class Backdrop {
  private readonly layers = LAYERS.map((one) => ({ ...one, layer: new Layer(one.draw === sky) }));

  paint(camera: Camera, palette: Palette, density: number): void {
    const { unit, length, deckY } = camera;
    for (const { layer, draw, speed, top } of this.layers) {
      const width = Math.ceil(camera.width + (length + MARGIN * 2) * unit * speed);
      const height = camera.height + unit * SKIRT;
      layer.resize(width, height - camera.height * top);
      const pen = layer.begin(density);
      pen.translate(0, -camera.height * top);
      draw({ pen, palette, width, height, horizon: deckY - unit * 1.2, size: unit });
    }
  }

  pasteOn(picture: Layer, { x, dip, camera: { unit, height } }: Viewpoint): void {
    for (const { layer, speed, top } of this.layers)
      picture.paste(layer, -(x + MARGIN) * unit * speed, height * top - dip * unit * speed);
  }
}
