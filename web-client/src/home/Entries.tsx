import type { Game, GameCard } from '../modes/game';
import { openNewRoom } from '../room/visits/newRoom';
import { Icon } from '../ui/Icon';

/** Leaves the home page by one way at a time, and says why if that fails. */
export type Go = (enter: () => Promise<void>) => void;

/** Rows that each make a room of some kind. */
export function Entries({ entries, go }: { entries: (GameCard & { game: Game })[]; go: Go }) {
  return (
    <div class="columns entries">
      {entries.map(({ icon, title, detail, game, settings, onCreated }) => (
        <div key={title} class="pick entry">
          <Icon name={icon} />
          <span>
            <button
              type="button"
              aria-description={detail}
              onClick={() => go(() => openNewRoom(game, 'guests', settings, onCreated))}
            >
              {title}
            </button>
            <span class="hint">{detail}</span>
          </span>
          <Icon name="next" />
        </div>
      ))}
    </div>
  );
}
