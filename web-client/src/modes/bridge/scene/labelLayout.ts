import type { Label } from './painter/labels';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

type SizedLabel = Size & Pick<Label, 'key' | 'about' | 'below' | 'unless' | 'kind'>;

/** Between a label and its subject, another label or the edge of the view. */
const GAP = 3;
/** How much of a label that is moved aside stays over its subject. */
const OVERHANG = 14;

function overlap(a: Box, b: Box): boolean {
  const across = a.left < b.left + b.width && b.left < a.left + a.width;
  return across && a.top < b.top + b.height && b.top < a.top + a.height;
}

/** The nearest place to its subject that a label finds, by moving aside or just past what is there. */
function placeFor(label: SizedLabel, view: Size, taken: Box[]): Box | undefined {
  const { about, below, width, height } = label;
  const best = { left: about.x - width / 2, top: below ? about.y + GAP : about.y - GAP - height };
  const lefts = [best.left, about.x - OVERHANG, about.x + OVERHANG - width].map((left) =>
    Math.min(Math.max(left, GAP), view.width - width - GAP),
  );
  const tops = [
    Math.min(Math.max(best.top, 0), view.height - height),
    ...taken.flatMap((box) => [box.top - GAP - height, box.top + box.height + GAP]),
  ];
  // Moving onto the subject is worse than moving away from it.
  const cost = ({ left, top }: Box) =>
    Math.abs(left - best.left) * 0.2 +
    Math.abs(top - best.top) * (top > best.top === Boolean(below) ? 1 : 2.5);
  const reach = label.kind === 'own' ? Infinity : view.height * 0.3;
  return tops
    .filter((top) => top >= 0 && top + height <= view.height && Math.abs(top - best.top) <= reach)
    .flatMap((top) => lefts.map((left) => ({ left, top, width, height })))
    .filter((box) => !taken.some((other) => overlap(box, other)))
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** Gives each label in turn a free place inside the view, by key. One that finds none is left out. */
export function layOut(labels: SizedLabel[], view: Size, obstacles: Box[]): Map<string, Box> {
  const placed = new Map<string, Box>();
  for (const label of labels) {
    if (label.unless && placed.has(label.unless)) continue;
    const box = placeFor(label, view, [...obstacles, ...placed.values()]);
    if (box) placed.set(label.key, box);
  }
  return placed;
}
