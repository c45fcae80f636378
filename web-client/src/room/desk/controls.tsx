import { t } from '../../i18n/texts';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { LinkButton } from '../../ui/navigation';
import { formatOf } from '../format/catalogue';
import { sendCommand } from '../sendCommand';
import type { LiveView } from '../view';

export function PauseButton({ view: { room, hosting, connection } }: { view: LiveView }) {
  const { round } = room;
  const clocksRun = round?.state === 'playing' || round?.nextAt !== undefined;
  if (!hosting || !round || !clocksRun || formatOf(round.settings).playedAnyTime) return null;
  return (
    <Button
      kind={round.paused ? 'primary' : 'plain'}
      icon={round.paused ? 'play' : 'pause'}
      onClick={() => sendCommand(connection, round.paused ? 'resume' : 'pause', {})}
    >
      {round.paused ? t('desk.resume') : t('desk.pause')}
    </Button>
  );
}

function setLocked({ room, connection }: LiveView, locked: boolean): Promise<boolean> {
  const seating = locked ? 'locked' : room.settings.unlocksTo;
  return sendCommand(connection, 'configure', { settings: { seating } });
}

export function LockButton({ view }: { view: LiveView }) {
  const locked = view.room.settings.seating === 'locked';
  return (
    <Button icon="lock" onClick={() => setLocked(view, !locked)}>
      {locked ? t('desk.unlock') : t('desk.lock')}
    </Button>
  );
}

export function ReportLink({ view }: { view: LiveView }) {
  // The view leaves out a round that an earlier class played.
  const round = view.connection.state.value.room?.round;
  if (!view.owning || !round || (round.number === 1 && round.state === 'playing')) return null;
  return (
    <LinkButton to={`r/${view.room.code}/report`} icon="list">
      {t('desk.report')}
    </LinkButton>
  );
}

export function NextClassButton({ view }: { view: LiveView }) {
  const { round } = view.room;
  if (!view.owning || round?.state !== 'over' || formatOf(round.settings).playedAnyTime)
    return null;
  const clear = async () => {
    const cleared = await sendCommand(view.connection, 'clearSeats', {});
    if (cleared && view.room.settings.seating === 'locked') await setLocked(view, false);
  };
  return (
    <ConfirmButton
      icon="people"
      label={t('desk.nextClass')}
      question={`${t('desk.nextClassQuestion')} ${view.room.roster ? t('desk.nextClassRoster') : ''}`}
      onConfirm={clear}
    />
  );
}
