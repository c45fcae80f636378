import { t } from '../i18n/texts';
import { loadMyRooms } from '../room/visits/myRooms';
import { useLoaded } from '../ui/hooks';

/** Warns a browser that is about to become another guest, if the present one has something to lose. */
export function LeftBehind() {
  const { value: rooms } = useLoaded(loadMyRooms, []);
  if (!rooms?.length) return null;
  return <p class="problem">{t('account.leftBehind', { n: rooms.length })}</p>;
}
