import type { FunctionComponent } from 'preact';
import { Avatar } from '../ui/avatar/Avatar';
import { Icon } from '../ui/Icon';
import './pacePictures.css';

export interface SampleTryProps {
  /** Which of three tries at one puzzle. The last solves it. */
  n: 0 | 1 | 2;
}

const [ANA, BEN] = [0, 2];

/** Two players at each of the usual paces. `Try` is drawn to the width of its container. */
export function pacePictures(Try: FunctionComponent<SampleTryProps>) {
  const race = () => (
    <div class="pace-picture">
      <div class="sample-board">
        <Avatar look={ANA} mood="glad" />
        <Try n={0} />
        <Try n={1} />
        <Try n={2} />
      </div>
      <div class="sample-board">
        <Avatar look={BEN} />
        <Try n={1} />
      </div>
    </div>
  );
  const turns = () => (
    <div class="pace-picture shared">
      {([0, 1, 2] as const).map((n) => (
        <div key={n}>
          <Avatar look={n === 1 ? BEN : ANA} mood={n === 2 ? 'glad' : undefined} />
          <div class="sample-board">
            <Try n={n} />
          </div>
        </div>
      ))}
    </div>
  );
  const lockstep = () => (
    <div class="pace-picture">
      {([0, 1] as const).map((n) => (
        <div key={n} class="sample-board">
          <Avatar look={n === 1 ? BEN : ANA} />
          <Try n={n} />
          <span class="sealed">
            <Icon name="lock" />
          </span>
        </div>
      ))}
    </div>
  );
  return { race, turns, lockstep };
}
