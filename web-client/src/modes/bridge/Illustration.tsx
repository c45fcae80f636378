import { useId } from 'preact/hooks';
import { Avatar } from '../../ui/avatar/Avatar';
import './illustration.css';

/** A point of the deck, in perspective: `x` in steps, and `z` from -1 (near) to 1 (far). */
function at(x: number, z: number): string {
  const scale = 6 / (6 + z);
  return `${(240 + (x + z * 0.25) * 62 * scale).toFixed(1)} ${(92 - z * 27 * scale).toFixed(1)}`;
}

function panel(x: number, z: number): string {
  return `M${at(x + 0.07, z + 0.1)}L${at(x + 0.93, z + 0.1)} ${at(x + 0.93, z + 0.9)} ${at(x + 0.07, z + 0.9)}z`;
}

const STEPS = [-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];
const holdsAbove = (x: number) => x % 3 !== -1;
const HELD = STEPS.filter((x) => x < 0).map((x) => panel(x, holdsAbove(x) ? 0 : -1));
const UNKNOWN = STEPS.filter((x) => x > 0).map((x) => panel(x, 0) + panel(x, -1));
const HANGERS = STEPS.map((x) => `M${at(x, 1)}v${-16 - x * x * 1.6}`);
const GIRDERS = [-1, 0, 1].map((z) => `M${at(-7, z)}L${at(7, z)}`);

/** A still of the scene for the home page, which must not wait for the scene's code. */
export function Illustration() {
  const sky = useId();
  return (
    <svg
      class="bridge-picture"
      viewBox="60 0 360 170"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <linearGradient id={sky} x2="0" y2="1">
        {[0, 0.3, 0.36, 0.62, 1].map((offset) => (
          <stop key={offset} offset={offset} />
        ))}
      </linearGradient>
      <path fill={`url(#${sky})`} d="M0 0h480v170H0z" />
      <circle class="sun" cx="330" cy="36" r="12" />
      <path
        class="ridge"
        d="M60 58l24-20 16 11 26-22 28 23 18-9 24 13 30-19 26 17 22-12 24 14 26-15 30 13 24-22 42 28z"
      />
      <path
        class="river"
        d="M250 100c-40 16 50 24 10 40s-50 18-36 30h22c-16-12 8-15 26-26 34-20-56-28-22-44"
      />
      <path
        class="spires"
        d="M92 170l-3-36q14-8 27 0l-3 36zM140 170l-2-20q9-6 18 0l-2 20zM340 170l-3-30q13-8 25 0l-3 30z"
      />
      <path
        class="treetops"
        d="M86 136l6-13 4 7 5-12 6 12 4-6 7 12zM136 151l5-9 3 5 4-9 10 13zM334 142l7-14 5 8 5-11 5 10 3-4 6 11z"
      />
      <path class="cables" d={`${HANGERS.join('')}M-65-5Q253 111 572-5`} />
      <path class="glass" d={UNKNOWN.join('') + panel(0, 0)} />
      <path class="glass held" d={HELD.join('')} />
      <path class="girders" d={GIRDERS.join('')} />
      <svg x="192" y="72" width="36" height="36" viewBox="0 0 28 28" aria-hidden="true">
        <Avatar look={0} mood="glad" />
      </svg>
      <g transform="rotate(28 274 128)">
        <svg x="262" y="116" width="27" height="27" viewBox="0 0 28 28" aria-hidden="true">
          <Avatar look={2} mood="hurt" />
        </svg>
      </g>
      <path
        class="shards"
        d="M244 104l10 3-8 8zM292 100l7 11-12-3zM250 132l8 2-3 9zM296 134l7-5-1 11zM268 100l8-2-2 8zM284 153l5 2-4 5z"
      />
    </svg>
  );
}
