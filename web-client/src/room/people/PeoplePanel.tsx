import { RecoveryOffer } from '../../account/lazy';
import { t } from '../../i18n/texts';
import { isOpen } from '../../protocol/room';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { lazy } from '../../ui/lazy';
import { ReactionBar } from '../audience/Reactions';
import { LockButton, NextClassButton, PauseButton, ReportLink } from '../desk/controls';
import { formatOf } from '../format/catalogue';
import type { PanelProps } from '../panel';
import { Boards } from '../play/Boards';
import { RosterButton } from '../roster/RosterButton';
import { sendCommand } from '../sendCommand';
import { usePurpose } from '../settings/purpose';
import { Standings } from '../standings/Standings';
import type { LiveView } from '../view';
import { HostsClaims } from './Claims';
import { DeleteRoom } from './DeleteRoom';
import { EndRound } from './EndRound';
import { NameForm } from './NameForm';
import { SeatList } from './SeatList';
import { StandInNote } from './StandInNote';

const PinForm = lazy(async () => (await import('../roster/PinForm')).PinForm);

function leaveQuestion({ owning, room, invitation }: LiveView): string {
  if (owning) return `${t('people.leaveQuestion')} ${t('people.leaveAsHost')}`;
  const { seating } = room.settings;
  return seating === 'locked' || (seating === 'invite' && !invitation)
    ? `${t('people.leaveQuestion')} ${t('people.leaveLocked')}`
    : t('people.leaveQuestion');
}

/** Everything about who is in the room, and what the viewer can do about it. */
export function PeoplePanel({ view, open }: PanelProps) {
  const { connection, me, hosting, room } = view;
  const { round } = room;
  const running = round?.state === 'playing' ? round : undefined;
  const playing = running !== undefined && isOpen(me?.board);
  const forClass = usePurpose(room) === 'class';
  const closeAfter = (done: Promise<boolean>) => done.then(() => open());
  const seats = (
    <>
      <h3>{t('lobby.players')}</h3>
      <SeatList view={view} />
    </>
  );
  return (
    <>
      {playing && <StandInNote view={view} />}
      {playing && <HostsClaims view={view} />}
      <div class="row fill">
        {playing && (
          <ConfirmButton
            label={t('people.resign')}
            question={t('people.resignQuestion')}
            onConfirm={() =>
              closeAfter(sendCommand(connection, 'resign', { round: running.number }))
            }
          />
        )}
        {hosting && (!running || formatOf(running.settings).playedAnyTime) && (
          <Button onClick={() => open('settings')}>{t('settings.title')}</Button>
        )}
        <PauseButton view={view} />
        {running && <EndRound view={view} round={running} />}
        {hosting && running && <LockButton view={view} />}
        <ReportLink view={view} />
        <RosterButton view={view} />
        <NextClassButton view={view} />
      </div>
      {/* A host comes here to moderate, and the standings and boards can be a hundred long. */}
      {hosting && seats}
      {round && <Standings view={view} round={round} />}
      {playing && <Boards racers={view.racers.filter((racer) => !racer.me)} round={running} />}
      <ReactionBar view={view} />
      {!hosting && seats}
      {me && (
        <>
          {room.roster && !view.owning && (
            <details>
              <summary>{t('roster.another')}</summary>
              <PinForm connection={connection} onJoined={() => open()} />
            </details>
          )}
          {!me.renamed && <NameForm connection={connection} current={me.name} />}
          <ConfirmButton
            label={t('people.leave')}
            question={leaveQuestion(view)}
            onConfirm={() => closeAfter(sendCommand(connection, 'leave', { keepHost: true }))}
          />
        </>
      )}
      {view.owning && forClass && <RecoveryOffer />}
      <DeleteRoom view={view} />
    </>
  );
}
