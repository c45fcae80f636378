import { deleteRoom } from '../../connection/api';
import { messageOf } from '../../connection/http';
import { t } from '../../i18n/texts';
import { ConfirmButton } from '../../ui/Dialog';
import { toast } from '../../ui/toast';
import type { View } from '../view';

/** The room's `closed` message then replaces the page, for the owner as for everybody else. */
export function DeleteRoom({ view: { owning, room } }: { view: View }) {
  if (!owning) return null;
  return (
    <ConfirmButton
      icon="erase"
      label={t('room.delete')}
      question={t('room.deleteQuestion')}
      onConfirm={() => deleteRoom(room.code).catch((error) => toast(messageOf(error)))}
    />
  );
}
