import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import { MOST_ROUNDS } from '../protocol/limits';
import { Button } from '../ui/Button';
import { upcoming } from './format/night/upcoming';
import { sendCommand } from './sendCommand';
import type { LiveView } from './view';

/** The `rounds` setting that plays all that is prepared. A series under way keeps its length. */
function roundsToPlay({ room }: LiveView): number | undefined {
  const prepared = modeOf(room.settings).preparation?.rounds(room);
  if (prepared === undefined || room.round?.nextAt) return undefined;
  // A series of one would put the scores back to zero each time.
  return prepared > 1 ? Math.min(prepared, MOST_ROUNDS) : 0;
}

interface StartButtonProps {
  view: LiveView;
  kind?: 'primary' | 'plain';
  label: string;
}

/** Starts the next round, or else says what it lacks. */
export function StartButton({ view, kind = 'primary', label }: StartButtonProps) {
  const { connection } = view;
  const room = upcoming(view.room);
  const obstacle = modeOf(room.settings).preparation?.obstacle(room);
  if (obstacle?.remedy && view.owning) {
    return (
      <Button kind="primary" icon="plus" onClick={obstacle.remedy.run}>
        {obstacle.remedy.label}
      </Button>
    );
  }
  if (obstacle) return <p class="muted">{obstacle.reason}</p>;

  const rounds = roundsToPlay(view);
  const start = async () => {
    const changed = rounds !== undefined && rounds !== room.settings.rounds;
    if (changed && !(await sendCommand(connection, 'configure', { settings: { rounds } }))) return;
    await sendCommand(connection, 'start', {});
  };
  return (
    <Button kind={kind} icon="play" onClick={start}>
      {rounds ? `${label} (${t('room.roundsOf', { n: rounds })})` : label}
    </Button>
  );
}
