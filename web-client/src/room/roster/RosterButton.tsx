import { t } from '../../i18n/texts';
import { DialogButton } from '../../ui/Dialog';
import { lazy } from '../../ui/lazy';
import { usePurpose } from '../settings/purpose';
import type { View } from '../view';

const RoomRoster = lazy(async () => (await import('./RoomRoster')).RoomRoster);

/** For the owner of a class's room. */
export function RosterButton({ view: { room, owning }, kind }: { view: View; kind?: 'quiet' }) {
  const forClass = usePurpose(room) === 'class' || room.roster;
  if (!owning || !forClass) return null;
  return (
    <DialogButton kind={kind} icon="people" label={t('roster.title')}>
      <RoomRoster room={room} />
    </DialogButton>
  );
}
