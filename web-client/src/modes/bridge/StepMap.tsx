import { t } from '../../i18n/texts';
import type { Move } from '../../protocol/room';
import type { BoardProps } from '../props';
import { LANES } from './lanes';
import type { BridgeState } from './state';
import { laneOf, stateOf } from './walk';
import './map.css';

/** A step is 10 wide. The top of a panel in each lane, and of one that is drawn between them. */
const TOPS = { U: 1, D: 11, between: 6 };

function describe(moves: Move[]): string {
  const nameOf = (move: Move) =>
    t(`bridge.move.${laneOf(move) ?? (move.move === 'W' ? 'W' : 'hidden')}`);
  return moves.map((move) => nameOf(move) + (move.result === 'X' ? ' ✕' : '')).join(', ');
}

function panel(step: number, top: number): string {
  return `M${step * 10 + 2.5} ${top}h5q1.5 0 1.5 1.5v5q0 1.5-1.5 1.5h-5q-1.5 0-1.5-1.5v-5q0-1.5 1.5-1.5`;
}

/** The outlines of each class of mark. A hundred boards are redrawn at once, so each is a few paths. */
function pathsOf(moves: Move[], length: number): Map<string, string> {
  const paths = new Map<string, string>();
  const add = (kind: string, path: string) => paths.set(kind, (paths.get(kind) ?? '') + path);
  for (let step = 0; step < length; step++)
    for (const lane of LANES) add('glass', panel(step, TOPS[lane]));
  for (const [step, move] of moves.entries()) {
    const [lane, state] = [laneOf(move), stateOf(move)];
    const top = TOPS[lane ?? 'between'];
    const cross = state === 'broken' ? `M${step * 10 + 2} ${top + 1}l6 6m0-6l-6 6` : '';
    if (move.move === 'W') add('waited', `M${step * 10 + 2} 10h6`);
    else add(lane ? (state ?? 'pending') : `between ${state ?? ''}`, panel(step, top) + cross);
  }
  return paths;
}

/** One try from above. A step whose panel is hidden is marked between the lanes. */
export function Steps(props: { moves: Move[]; length: number; label?: string }) {
  const { moves, length, label = describe(moves) } = props;
  return (
    <svg
      class="step-map"
      style={{ '--steps': length }}
      viewBox={`0 0 ${length * 10} 20`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {[...pathsOf(moves, length)].map(([kind, path]) => (
        <path key={kind} class={kind} d={path} />
      ))}
    </svg>
  );
}

export function StepMap({ board, setup }: BoardProps<BridgeState>) {
  const label = board.faded && board.moves.length > 0 ? t('bridge.faded') : undefined;
  return <Steps moves={board.moves} length={setup.settings.bridgeLength} label={label} />;
}

export function Solution({ solution }: { solution: string }) {
  const moves = [...solution].map((move) => ({ move, result: 'O', at: 0 }));
  return (
    <div class="step-sample" style={{ '--steps': moves.length }}>
      <Steps
        moves={moves}
        length={moves.length}
        label={t('bridge.theWay', { way: describe(moves) })}
      />
    </div>
  );
}
