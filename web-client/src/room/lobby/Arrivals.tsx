import { t } from '../../i18n/texts';
import { Button } from '../../ui/Button';
import { AddAudience } from '../audience/AddAudience';
import { WatcherCount } from '../audience/WatcherCount';
import { formatOf } from '../format/catalogue';
import { hasRoomForBot, Seats } from '../people/SeatList';
import { RosterButton } from '../roster/RosterButton';
import { sendCommand } from '../sendCommand';
import { usePurpose } from '../settings/purpose';
import { mayChangeTeams, ShuffleTeams } from '../teams/TeamControls';
import { TeamMark } from '../teams/TeamMark';
import { type LiveView, seated } from '../view';

/** Who is here, with the tools that the room's purpose calls for. The players' dialog has them all. */
export function Arrivals({ view }: { view: LiveView }) {
  const { room, hosting, connection } = view;
  const taken = seated(view).length;
  const purpose = usePurpose(room);
  const team = view.me?.team;
  const addBot = () => sendCommand(connection, 'addBot', { skill: 'normal' });
  return (
    <section class="card stack tight arrivals" aria-label={t('lobby.players')}>
      <div class="row">
        <h2>
          {t('lobby.players')} <span class="tag">{`${taken}/${room.settings.maxPlayers}`}</span>
        </h2>
        <WatcherCount count={room.watching} />
        {team && (
          <p class="tag accent">
            <span aria-hidden="true">
              <TeamMark team={team} />
            </span>
            {t('teams.yours', { team: t('teams.name', { team }) })}
          </p>
        )}
        <RosterButton view={view} kind="quiet" />
        {hosting && purpose === 'friends' && hasRoomForBot(view) && (
          <Button kind="quiet" icon="bot" onClick={addBot}>
            {t('people.addBot')}
          </Button>
        )}
      </div>
      {taken === 0 && !formatOf(room.settings).startedByHost && (
        <p class="muted">{t('club.opensWithMember')}</p>
      )}
      {taken > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a crowd scrolls, by keyboard too
        <div class="arrived" tabIndex={0}>
          <Seats view={view} />
        </div>
      )}
      {mayChangeTeams(view) && taken > 1 && <ShuffleTeams view={view} />}
      {hosting && purpose === 'stream' && <AddAudience view={view} />}
    </section>
  );
}
