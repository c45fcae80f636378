import { t } from '../../i18n/texts';
import { audienceOf } from '../../protocol/room';
import { Button } from '../../ui/Button';
import { formatOf } from '../format/catalogue';
import { sendCommand } from '../sendCommand';
import { suitsMode } from '../settings/changeOfMode';
import { type LiveView, seated } from '../view';

export function AddAudience({ view }: { view: LiveView }) {
  const { settings } = view.room;
  const players = seated(view);
  if (
    audienceOf(players) ||
    players.length >= settings.maxPlayers ||
    formatOf(settings).playedAnyTime ||
    // Voters see their board's moves, so a mode that hides moves from watchers has no seat for them.
    !suitsMode(settings, 'audienceSees', 'moves')
  )
    return null;
  return (
    <div class="row fill add-audience">
      <Button icon="people" onClick={() => sendCommand(view.connection, 'addAudience', {})}>
        {t('audience.add')}
      </Button>
    </div>
  );
}
