import { Avatar } from '../../ui/avatar/Avatar';
import { SampleTry } from '../wordle/Illustration';
import './picture.css';

const CROWD = [0, 2, 5, 1, 3];

/** A crowd above one board. */
export function Picture() {
  return (
    <div class="crowd-picture">
      <div>
        {CROWD.map((look, index) => (
          <Avatar key={look} look={look} mood={index === 2 ? 'glad' : undefined} />
        ))}
      </div>
      <div class="sample-board">
        <SampleTry n={0} />
        <SampleTry n={1} />
        <SampleTry n={2} />
      </div>
    </div>
  );
}
