import { useUpdates } from '../../connection/useConnection';
import { t } from '../../i18n/texts';
import { isEvent, type RoomEvent } from '../../protocol/messages';
import { isOpen } from '../../protocol/room';
import { rememberedName } from '../../state/name';
import { useChange } from '../../ui/hooks';
import { dismissToast, toast } from '../../ui/toast';
import type { LiveView } from '../view';
import { noteAdmission } from './admission';
import { forgetNames } from './FormerPlayers';

function noticeGrant({ by, seats }: RoomEvent, me: string | undefined): void {
  const seat = seats?.find(({ id }) => id === by);
  if (!seat) return;
  if (seat.id === me) rememberedName.write(seat.name);
  toast(seat.id === me ? t('people.seatBack') : t('people.seatMoved', { name: seat.name }));
}

/** A seat follows its PIN without the host, and concerns only the two devices. */
function noticePin({ type, by, gone }: RoomEvent, me: string | undefined): void {
  // A device that passes to the next pupil is signed out for an instant.
  if (type === 'joined' && by === me) dismissToast();
  else if (type !== 'left' && me && gone?.includes(me)) toast(t('roster.signedOut'));
}

function noticeOwnEvent(event: RoomEvent, code: string): void {
  if (event.type === 'renamed') toast(t('people.renamed'));
  if (event.type === 'unkicked') {
    noteAdmission(code, undefined);
    toast(t('people.letBackIn'));
  }
  if (event.type === 'left' && event.reason === 'removed') toast(t('people.removed'));
  if (event.type === 'left' && event.reason === 'kicked') {
    noteAdmission(code, 'KICKED');
    toast(t('people.kicked'));
    // The toast passes, and the lasting notice is at the top of the page.
    scrollTo(0, 0);
  }
}

/** Tells the viewer when their own seat or role is changed for them, or any seat changes hands. */
export function useSeatNotices(view: LiveView): void {
  const { connection, hosting, owning } = view;
  useChange(owning, () => owning && toast(t('people.nowHost')));
  useChange(hosting && !owning, () => {
    if (!hosting) toast(t('people.standInOver'));
    // Anybody who is not playing has the lasting note.
    else if (!owning && isOpen(view.me?.board)) toast(t('people.standingIn'));
  });
  useUpdates(connection, (update) => {
    if (!isEvent(update)) return;
    const { me, room } = connection.state.value;
    if (update.by === me) noticeOwnEvent(update, connection.code);
    if (room?.roster) noticePin(update, me);
    else if (update.type === 'granted') noticeGrant(update, me);
    if (update.type === 'cleared') {
      forgetNames(connection.code);
      noteAdmission(connection.code, undefined);
      if (me && update.gone?.includes(me)) toast(t('desk.cleared'));
    }
  });
}
