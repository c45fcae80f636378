import type { RoomConnection } from '../connection/roomConnection';
import { t } from '../i18n/texts';
import { ErrorPage, Loading, WaitingDots } from '../ui/Notice';
import { useTitle } from '../ui/navigation';
import { ReloadOffer } from './ReloadOffer';
import { useHidesCode } from './settings/purpose';
import './room.css';

/** In place of a room that has not arrived, or never will. */
export function NotConnected({ connection }: { connection: RoomConnection }) {
  const { status, room } = connection.state.value;
  useTitle(useHidesCode(connection.code) ? undefined : connection.code);
  if (status === 'missing' && room)
    return <ErrorPage title={t('room.deleted')} detail={t('room.deletedDetail')} />;
  if (status === 'missing')
    return (
      <ErrorPage
        title={t('room.missing', { code: connection.code })}
        detail={t('room.missingDetail')}
      />
    );
  if (status === 'blocked')
    return <ErrorPage title={t('room.blocked')} detail={t('room.blockedDetail')} />;
  return (
    <Loading label={status === 'reconnecting' ? t('room.unreachable') : t('room.connecting')} />
  );
}

export function ConnectionBanner({ connection }: { connection: RoomConnection }) {
  const { status } = connection.state.value;
  return (
    <div class="connection" role="status">
      {(status === 'reconnecting' || status === 'blocked') && (
        <p>
          <WaitingDots />
          {t('room.reconnecting')} {status === 'blocked' && t('room.blockedDetail')}
        </p>
      )}
      <ReloadOffer connection={connection} />
    </div>
  );
}
