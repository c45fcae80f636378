import { t } from '../../i18n/texts';
import type { Player } from '../../modes/props';
import { Button } from '../../ui/Button';
import { formatOf } from '../format/catalogue';
import { sendCommand } from '../sendCommand';
import type { LiveView } from '../view';
import { TeamMark } from './TeamMark';

export function mayChangeTeams({ hosting, room: { round, settings } }: LiveView): boolean {
  const midRound = round?.state === 'playing' && !formatOf(round.settings).playedAnyTime;
  return hosting && settings.teams > 0 && !midRound;
}

/** Each tap moves the player on to the next team. */
export function MoveToTeam({ view, player }: { view: LiveView; player: Player }) {
  if (!player.team) return null;
  if (player.id === view.room.owner && !view.owning) return <TeamMark team={player.team} />;
  const team = (player.team % view.room.settings.teams) + 1;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={t('teams.move', { name: player.name, team: t('teams.name', { team }) })}
      onClick={() => sendCommand(view.connection, 'assign', { player: player.id, team })}
    >
      <TeamMark team={player.team} />
    </button>
  );
}

export function ShuffleTeams({ view }: { view: LiveView }) {
  return (
    <div class="stack tight shuffle-teams">
      <Button icon="retry" onClick={() => sendCommand(view.connection, 'shuffleTeams', {})}>
        {t('teams.shuffle')}
      </Button>
      <p class="hint">{t('teams.moveHint')}</p>
    </div>
  );
}
