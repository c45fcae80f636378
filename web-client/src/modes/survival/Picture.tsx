import { Avatar } from '../../ui/avatar/Avatar';
import { Illustration } from '../bridge/Illustration';

const COINS = [
  [86, 18],
  [100, 14],
  [94, 27],
];

/** The bridge, with the pot and those who wait. */
export function Picture() {
  return (
    <div class="survival-picture">
      <Illustration />
      <svg viewBox="0 0 120 90" aria-hidden="true">
        {COINS.map(([x, y]) => (
          <circle key={x} cx={x} cy={y} r="7" />
        ))}
        {[4, 1].map((look, place) => (
          <svg
            key={look}
            x={2 + place * 16}
            y="25"
            width="17"
            height="17"
            viewBox="0 0 28 28"
            aria-hidden="true"
          >
            <Avatar look={look} />
          </svg>
        ))}
      </svg>
    </div>
  );
}
