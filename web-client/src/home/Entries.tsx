import { t } from '../i18n/texts';
import type { Game, GameCard } from '../modes/game';
import { openNewRoom } from '../room/visits/newRoom';
import { Icon } from '../ui/Icon';
import { navigate } from '../ui/navigation';

/** Leaves the home page by one way at a time, and says why if that fails. */
export type Go = (enter: () => Promise<void>) => void;

type EntryProps = Pick<GameCard, 'icon' | 'title' | 'detail'> & { onClick(): void };

function Entry({ icon, title, detail, onClick }: EntryProps) {
  return (
    <div class="pick entry">
      <Icon name={icon} />
      <span>
        <button type="button" aria-description={detail} onClick={onClick}>
          {title}
        </button>
        <span class="hint">{detail}</span>
      </span>
      <Icon name="next" />
    </div>
  );
}

/** The way to the teacher's page, and rows that each make a room of some kind. */
export function Entries({ entries, go }: { entries: (GameCard & { game: Game })[]; go: Go }) {
  return (
    <div class="columns entries">
      <Entry
        icon="list"
        title={t('teach.homeAction')}
        detail={t('teach.homeDetail')}
        onClick={() => navigate('teach')}
      />
      {entries.map(({ game, settings, onCreated, ...look }) => (
        <Entry
          key={look.title}
          {...look}
          onClick={() => go(() => openNewRoom(game, 'guests', settings, onCreated))}
        />
      ))}
    </div>
  );
}
