import type { Cast } from '../cast';
import type { Place, Point } from '../painter/camera';
import {
  downwards,
  type Frame,
  GOLD,
  INK,
  line,
  mix,
  noise,
  oval,
  pine,
  polygon,
  setFont,
} from './paint';
import type { Palette } from './palette';

/** A bank's rim from above, as [steps inland, z]: from the back, past the bridge, to the front. */
const RIM = [
  [16, 2.3],
  [4, 2.4],
  [1.7, 2.3],
  [0.6, 1.9],
  [0, 1.3],
  [0, 0.45],
  [0, -0.4],
  [0, -1.2],
  [0.35, -1.5],
  [0.95, -1.66],
  [1.6, -1.52],
  [2.3, -1.7],
  [3.1, -1.56],
  [4, -1.74],
  [5.2, -1.55],
  [7, -1.7],
  [16, -1.6],
] as const;
/** The depths at which the rock changes its slope. The first band is turf. */
const STRATA = [0, -0.1, -0.55, -1.2, -2.1, -3.3, -5, -7.5, -11];
/** [steps inland, z, height] */
const PINES = [
  [2.9, 2.1, 1.5],
  [1.15, 1.95, 1.05],
  [1.95, 1.9, 1.35],
  [4.4, 1.9, 1.3],
  [3.7, 1.7, 0.9],
  [5.6, 1.2, 1.5],
] as const;

/** Turns a distance inland into a place on the canvas. */
type Inland = (inland: number, z: number, y?: number) => Point;

const shades = new WeakMap<Palette, string[][]>();

/** The colour of each facet of a cliff, by band: lit at random, and bluer with depth. */
function shadesOf(palette: Palette): string[][] {
  const known =
    shades.get(palette) ??
    STRATA.map((_, band) =>
      RIM.map((_, facet) => {
        if (band === 0) return palette.grassShade;
        const light = noise(facet * 3.1) * 0.55 + noise(facet + band * 17) * 0.3;
        const rock = mix(palette.rock, palette.rockShade, light + (facet < 7 ? 0.15 : 0));
        return mix(rock, palette.depth, Math.min(1, ((band - 1) / 5.6) ** 0.9));
      }),
    );
  shades.set(palette, known);
  return known;
}

function cliff({ pen, palette, camera }: Frame, at: Inland, side: number): void {
  // The picture may be slid a little before it is drawn again.
  const margin = camera.unit * 0.3;
  const rings = STRATA.map((y, band) =>
    RIM.map(([inland, z], corner) => {
      const rough = (salt: number) => (band < 2 ? 0 : noise(corner * 5 + band * 13 + salt) - 0.5);
      // It is undercut, so that the drop is in sight from the bank.
      const undercut = band < 2 ? 0 : -y * 0.42;
      return at(inland + undercut + rough(0) * 0.4, z + rough(1) * 0.2, y * (1 + rough(2) * 0.3));
    }),
  );
  for (let band = STRATA.length - 2; band >= 0; band--) {
    pen.globalAlpha = Math.min(1, (STRATA.length - 1 - band) * 0.3);
    for (let facet = 0; facet < RIM.length - 1; facet++) {
      const [a, b] = rings[band]?.slice(facet) ?? [];
      const [d, c] = rings[band + 1]?.slice(facet) ?? [];
      if (!a || !b || !c || !d) continue;
      const facing = ((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) * side > 0;
      const across = [a.x, b.x, c.x, d.x];
      if (!facing || Math.max(...across) < -margin) continue;
      if (Math.min(...across) > camera.width + margin) continue;
      polygon(pen, [a, b, c, d], shadesOf(palette)[band]?.[facet] ?? palette.rock);
    }
  }
  pen.globalAlpha = 1;
}

function meadow({ pen, palette }: Frame, at: Inland): void {
  const rim = RIM.map(([inland, z]) => at(inland, z));
  const turf = [palette.grassShade, palette.grass, palette.grass];
  polygon(pen, rim, downwards(pen, at(0, 2.6).y, at(0, -1.7).y, turf));
  const verge = (side: number) =>
    [0, 0.7, 1.5, 2.4, 3.6, 5, 16].map((inland, index) =>
      at(
        inland,
        side * (1.05 - Math.sqrt(Math.min(inland, 5)) * 0.25 + noise(index + side) * 0.12),
      ),
    );
  const worn = mix(palette.trail, palette.rockShade, 0.22);
  const trail = downwards(pen, at(0, 1.2).y, at(0, -1.2).y, [worn, palette.trail, palette.trail]);
  polygon(pen, [...verge(1), ...verge(-1).reverse()], trail);
  for (let pebble = 0; pebble < 26; pebble++) {
    const spot = at(0.5 + noise(pebble + 70) * 3.4, (noise(pebble + 99) - 0.5) * 1.5);
    const radius = spot.unit * (0.02 + noise(pebble + 30) ** 3 * 0.07);
    oval(pen, spot, radius, radius * 0.5, worn);
  }
  for (let tuft = 0; tuft < 22; tuft++) {
    const z = (tuft % 2 ? 1 : -1) * (1.16 + noise(tuft + 50) * 0.3);
    const { x, y, unit } = at(0.5 + noise(tuft) * 4.5, z);
    const blades = [-1, 0, 1].map((out) => ({
      x: x + out * unit * 0.03,
      y: y - (out && 0.05) * unit,
    }));
    line(pen, blades, palette.grassShade, unit * 0.018);
    const petal = tuft % 2 ? '#fff' : GOLD;
    if (tuft % 3 === 0) oval(pen, { x, y: y - unit * 0.06 }, unit * 0.022, unit * 0.022, petal);
  }
  for (const [inland, z, height] of PINES) {
    const foot = at(inland, z);
    oval(pen, foot, foot.unit * height * 0.26, foot.unit * 0.07, `${palette.leafShade}55`);
    pine(pen, foot, foot.unit * height, palette.leaf, palette.leafShade);
  }
}

function finish({ pen }: Frame, at: Inland): void {
  for (let square = 0; square < 20; square++) {
    const [file, rank] = [square % 2, Math.floor(square / 2)];
    const [inland, z] = [0.1 + file * 0.17, -1.05 + rank * 0.21];
    const corners = [
      at(inland, z),
      at(inland + 0.17, z),
      at(inland + 0.17, z + 0.21),
      at(inland, z + 0.21),
    ];
    polygon(pen, corners, (file + rank) % 2 ? INK : '#fff');
  }
  const pole = at(3.3, 1.3);
  line(pen, [pole, at(3.3, 1.3, 1.62)], '#f4f1ff', pole.unit * 0.04);
  const string = (along: number, below = 0) =>
    at(along * 3.3, 1.16 + along * 0.14, 1.6 - Math.sin(along * Math.PI) * 0.3 - below);
  const knots = Array.from({ length: 13 }, (_, knot) => string(knot / 12));
  line(pen, knots, '#f4f1ff', 1.2);
  for (let flag = 0; flag < 12; flag++) {
    const flutter = Math.sin(flag * 1.3) * 0.012;
    const corners = [
      string((flag + 0.12) / 12),
      string((flag + 0.88) / 12),
      string((flag + 0.5) / 12 + flutter, 0.24),
    ];
    polygon(pen, corners, [GOLD, '#ff8a7a', '#fff', '#b9a4ff'][flag % 4] ?? GOLD);
  }
}

export function drawBanks(frame: Frame): void {
  const { camera } = frame;
  for (const side of [-1, 1]) {
    const edge = side < 0 ? 0 : camera.length;
    const at: Inland = (inland, z, y) => camera.project(edge + inland * side, z, y);
    cliff(frame, at, side);
    if (!camera.sees(edge)) continue;
    meadow(frame, at);
    if (side > 0) finish(frame, at);
  }
}

const BLOCKS = [
  { inland: 1.95, height: 0.5, metal: GOLD },
  { inland: 1.15, height: 0.34, metal: '#cfd3e3' },
  { inland: 2.75, height: 0.24, metal: '#eab18a' },
];

function blockFor(index: number, rank: number) {
  return { ...(BLOCKS[rank - 1] ?? BLOCKS[2]), inland: BLOCKS[index]?.inland ?? 0 };
}

/** The top of the podium's first, second or third block. */
export function podiumPlace(length: number, index: number, rank: number): Place {
  const { inland, height } = blockFor(index, rank);
  return { x: length + inland, z: -0.55, y: height };
}

const NAMING_MILLIS = 1100;

/** The podium fills from its last place to its first. */
export function podiumDelay({ podium }: Cast, index: number): number {
  return Math.max(0, podium.length - 1 - index) * NAMING_MILLIS;
}

export function drawPodium({ pen, camera }: Frame, ranks: number[]): void {
  for (const index of [1, 2, 0]) {
    const rank = ranks[index];
    if (!rank) continue;
    const { inland, height = 0, metal = GOLD } = blockFor(index, rank);
    const at = (across: number, z: number, y: number) =>
      camera.project(camera.length + inland + across * 0.39, z, y);
    const [front, back] = [-0.8, -0.3];
    for (const side of [-1, 1]) {
      const wall = [at(side, front, 0), at(side, back, 0), at(side, back, height)];
      polygon(pen, [...wall, at(side, front, height)], mix(metal, INK, 0.3));
    }
    const lip = [at(-1, front, height), at(1, front, height)];
    polygon(pen, [...lip, at(1, back, height), at(-1, back, height)], mix(metal, '#ffffff', 0.5));
    polygon(pen, [...lip, at(1, front, 0), at(-1, front, 0)], metal);
    const middle = at(0, front, height / 2);
    setFont(pen, middle.unit * (0.12 + height * 0.35));
    pen.fillStyle = INK;
    pen.fillText(String(rank), middle.x, middle.y + middle.unit * 0.012);
  }
}
