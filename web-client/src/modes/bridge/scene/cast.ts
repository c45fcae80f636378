import { podiumOf, solvers } from '../../../room/standings/ranking';
import type { Racer } from '../../props';
import { LANES, type Lane } from '../lanes';
import type { BridgeRound, BridgeState } from '../state';
import { laneOf, type PanelState, panelState } from '../walk';
import type { CommonWay, Script, Stand } from './script';

export type PanelLook = PanelState | 'pending' | 'unknown';

export interface Figure extends Stand {
  racer: Racer<BridgeState>;
  onPodium: boolean;
}

/** Those who stand on one spot, in order: the viewer, the followed walker, those who dared it. */
export interface Crowd extends Pick<Figure, 'step' | 'lane'> {
  figures: Figure[];
}

/** What the scene shows at one moment, with nothing of how it is drawn. */
export interface Cast extends CommonWay {
  length: number;
  panels: Record<Lane, PanelLook>[];
  crowds: Crowd[];
  /** Its blocks, the winners' first, each with those who share that place. */
  podium: Figure[][];
  /** Whether this is the finale of a round with a winner. */
  won: boolean;
  followed?: Figure;
  /** Where along the bridge the camera looks. */
  focus: number;
  /** Whether the step that the camera is on has yet to hold or break. */
  tense: boolean;
  /** Whether everybody steps at once. */
  together: boolean;

  pick?: { step: number; lane?: Lane };
}

const MOST_ON_A_BLOCK = 8;

function latest(figures: Figure[]): Figure | undefined {
  const movedAt = ({ racer }: Figure) => racer.board.moves.at(-1)?.at ?? 0;
  return figures.toSorted((a, b) => movedAt(b) - movedAt(a))[0];
}

/** In a race the viewer, or else the leader. Otherwise whoever is stepping, or has just fallen. */
function followedOf(figures: Figure[], { settings }: BridgeRound): Figure | undefined {
  const own = figures.find(({ racer }) => racer.me);
  const walking = figures
    .filter(({ pose }) => pose === 'standing' || pose === 'pending')
    .sort((a, b) => b.step - a.step);
  if (settings.pace === 'race' && own && own.pose !== 'across') return own;
  const inTurn =
    settings.pace === 'turns' ? walking.filter(({ racer }) => racer.board.onTurn) : walking;
  const ahead = own && inTurn.includes(own) && own.step === inTurn[0]?.step ? own : inTurn[0];
  if (ahead && ahead.step > 0) return ahead;
  const fallen = latest(figures.filter(({ pose }) => pose === 'fallen'));
  const arrived = latest(
    figures.filter(({ pose, racer }) => pose === 'across' && !racer.board.faded),
  );
  return fallen ?? arrived ?? ahead ?? figures.find(({ racer }) => racer.board.onTurn) ?? own;
}

function crowdsOf(figures: Figure[], followed?: Figure): Crowd[] {
  const crowds = new Map<string, Crowd>();
  const earned = ({ racer, lane }: Figure) => laneOf(racer.board.moves.at(-1)) === lane;
  const weight = (figure: Figure) =>
    Number(figure.racer.me) * 4 + Number(figure === followed) * 2 + Number(earned(figure));
  for (const figure of figures.toSorted((a, b) => weight(b) - weight(a))) {
    const { step, lane, pose } = figure;
    const spot = `${step} ${lane} ${pose === 'fallen'}`;
    const crowd = crowds.get(spot) ?? { step, lane, figures: [] };
    crowd.figures.push(figure);
    crowds.set(spot, crowd);
  }
  return [...crowds.values()];
}

function panelsOf(
  racers: Racer<BridgeState>[],
  figures: Figure[],
  length: number,
  way?: CommonWay,
): Cast['panels'] {
  const boards = racers.map(({ board }) => board);
  const pending = figures.filter(({ pose }) => pose === 'pending');
  const lookOf = (index: number, lane: Lane): PanelLook => {
    const holds = way?.path[index];
    if (holds) return holds === lane ? 'held' : 'broken';
    if (pending.some((figure) => figure.step === index + 1 && figure.lane === lane))
      return 'pending';
    return panelState(boards, index, lane) ?? 'unknown';
  };
  return Array.from({ length }, (_, index) => ({
    U: lookOf(index, 'U'),
    D: lookOf(index, 'D'),
  }));
}

/** A little ahead of a walker, to show the next step, and right on one in trouble. */
function focusOf(
  followed: Figure | undefined,
  figures: Figure[],
  length: number,
  won: boolean,
  way?: CommonWay,
): number {
  if (won || followed?.pose === 'across') return length + 1.7;
  if (way) return figures.every(({ pose }) => pose === 'dazed') ? 0 : way.path.length + 0.1;
  if (!followed) return 0;
  return followed.step - (followed.pose === 'standing' || followed.step === 0 ? 0 : 0.4);
}

/**
 * Only the `finale` has a podium, which must not name the winner before the page does.
 * `followed` is the player whom a watcher has chosen to follow.
 */
export function castOf(
  racers: Racer<BridgeState>[],
  round: BridgeRound,
  script: Script,
  { finale, followed: chosen }: { finale?: boolean; followed?: string } = {},
): Cast {
  const { settings } = round;
  const way = script.commonWay?.({ racers, round });
  const length = settings.bridgeLength;
  const ranked = finale ? racers.filter(({ board }) => board.rank) : [];
  // Alone there is nobody to stand above.
  const winners = racers.length > 1 ? ranked : [];
  const across: Stand = { step: length + 1, pose: 'across' };
  const podium = podiumOf(solvers(winners)).map(({ players }) =>
    players
      .sort((a, b) => Number(b.me) - Number(a.me))
      .slice(0, MOST_ON_A_BLOCK)
      .map((racer): Figure => ({ racer, ...across, onPodium: true })),
  );
  const figures = racers.flatMap((racer) => {
    if (podium.flat().some((figure) => figure.racer === racer)) return [];
    const stand = racer.board.status === 'solved' ? across : script.standOf(racer.board, round);
    return stand ? [{ racer, ...stand, onPodium: false }] : [];
  });
  const together = script.together(settings);
  const followed = figures.find(({ racer }) => racer.id === chosen) ?? followedOf(figures, round);
  const own = racers.find(({ me }) => me)?.board;
  return {
    length,
    panels: panelsOf(racers, figures, length, way),
    crowds: crowdsOf(figures, together ? undefined : followed),
    podium,
    won: ranked.length > 0,
    followed,
    focus: focusOf(followed, figures, length, ranked.length > 0, way),
    tense: together ? racers.some(({ board }) => board.pending) : followed?.pose === 'pending',
    together,
    path: '',
    ...way,
    pick: own?.pick
      ? { step: own.moves.length + 1, lane: LANES.find((lane) => lane === own.pick) }
      : undefined,
  };
}
