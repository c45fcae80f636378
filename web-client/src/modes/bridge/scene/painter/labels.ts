import { avatarShape } from '../../../../ui/avatar/avatarShape';
import type { Cast, Crowd, Figure } from '../cast';
import type { Spot } from '../drawing/paint';
import type { Drawn } from '../drawing/walker';
import type { Point } from './camera';
import type { Viewpoint } from './viewpoint';

/** A larger crowd gets a count in place of names. */
const MOST_NAMED = 3;
/** Between the lanes there is a crowd at every step, and a narrower picture cannot name them all. */
const NARROW_PIXELS = 600;
const LONGEST_NAME = 14;

export interface Label {
  /** The same for as long as it is about the same thing. */
  key: string;
  kind: 'own' | 'pot' | 'count' | 'names';
  /** A name comes with the colour of its walker. */
  lines: { words: string; colour?: string }[];
  /** The point on the element that it is about. */
  about: Spot;
  below?: boolean;
  /** The key of a label that this one stands in for, where that finds no room. */
  unless?: string;
}

/** What one picture holds. */
interface Painted {
  walkers: Drawn[];
  pot?: Point;
  /** False for a walker who is still to follow its crowd, or to be lifted back to it. */
  joined(id: string): boolean;
}

const letters = new Intl.Segmenter();

function shortName(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const all = [...letters.segment(name)].map(({ segment }) => segment);
  return all.length > LONGEST_NAME ? `${all.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** One label for all the names on a spot, since three apart would have to climb away from it. */
function namesLabel(named: Figure[], about: Spot, below: boolean): Label {
  const key = named.map(({ racer }) => racer.id).join();
  const lines = named.map(({ racer }) => ({
    words: shortName(racer.name),
    colour: avatarShape(racer).colour,
  }));
  return { key, kind: 'names', lines, about, below };
}

function crowdLabels(
  viewpoint: Viewpoint,
  crowd: Crowd,
  drawn: Map<Figure, Drawn>,
  { joined }: Painted,
  followed?: Figure,
): Label[] {
  const figures = crowd.figures.filter(({ racer }) => joined(racer.id));
  const inSight = (some: Figure[]) => some.flatMap((figure) => drawn.get(figure) ?? []);
  const members = inSight(figures);
  if (members.length === 0) return [];
  const { length, width } = viewpoint.camera;
  const betweenLanes = !crowd.lane && crowd.step > 0 && crowd.step <= length;
  // Over the heads of those in front of it, labels would hide the upper lane, so they hang below.
  const below = crowd.lane === 'D' || betweenLanes;
  const beside = (heads: Spot[]) =>
    viewpoint.seenAt({
      x: heads.reduce((sum, { x }) => sum + x, 0) / heads.length,
      y: below ? viewpoint.camera.project(0, -1.15, -0.17).y : Math.min(...heads.map(({ y }) => y)),
    });
  const many = figures.length > (betweenLanes && width < NARROW_PIXELS ? 1 : MOST_NAMED);
  const named = members.filter(({ figure }) => !figure.racer.me && (!many || figure === followed));
  const names =
    named.length > 0 &&
    namesLabel(
      named.map(({ figure }) => figure),
      beside(named.map(({ head }) => head)),
      below,
    );
  const count: Label | false = figures.length > 1 && {
    key: `${crowd.step} ${crowd.lane} ${figures[0]?.pose === 'fallen'}`,
    kind: 'count',
    lines: [{ words: String(figures.length) }],
    // It keeps still while the crowd shuffles.
    about: beside(members.map(({ restingHead }) => restingHead)),
    below,
    unless: names && !many ? names.key : undefined,
  };
  return (many ? [count, names] : [names, count]).filter((label) => label !== false);
}

/** Names, counts and the pot's value, the most needed first. `you` is the word for the viewer. */
export function labelsOf(viewpoint: Viewpoint, cast: Cast, painted: Painted, you: string): Label[] {
  const drawn = new Map(painted.walkers.map((walker) => [walker.figure, walker]));
  const own = painted.walkers.find(({ figure }) => figure.racer.me);
  const single = (kind: 'own' | 'pot', words: string, at: Spot | undefined): Label[] =>
    at
      ? [
          {
            key: kind,
            kind,
            lines: [{ words }],
            about: viewpoint.seenAt(at),
            below: kind === 'pot',
          },
        ]
      : [];
  // The page names the winners. Behind the podium, "You" would point at somebody on it.
  if (cast.podium.length > 0) return own?.figure.onPodium ? single('own', you, own.head) : [];
  const followed = cast.together ? undefined : cast.followed;
  return [
    ...single('own', you, own?.head),
    ...cast.crowds.flatMap((crowd) => crowdLabels(viewpoint, crowd, drawn, painted, followed)),
    ...single('pot', String(cast.pot?.coins), painted.pot),
  ].filter(({ about }) => about.x > 0 && about.x < viewpoint.camera.width);
}
