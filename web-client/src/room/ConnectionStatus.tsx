import type { RoomConnection } from '../connection/roomConnection';
import { ErrorPage, Loading, WaitingDots } from '../ui/Notice';
import { useTitle } from '../ui/navigation';
import { ReloadOffer } from './ReloadOffer';
import { useHidesCode } from './settings/purpose';
import { text } from './text';
import './room.css';

/** In place of a room that has not arrived, or never will. */
export function NotConnected({ connection }: { connection: RoomConnection }) {
  const { status } = connection.state.value;
  useTitle(useHidesCode(connection.code) ? undefined : connection.code);
  if (status === 'missing')
    return <ErrorPage title={text.missing(connection.code)} detail={text.missingDetail} />;
  if (status === 'blocked') return <ErrorPage title={text.blocked} detail={text.blockedDetail} />;
  return <Loading label={status === 'reconnecting' ? text.unreachable : text.connecting} />;
}

export function ConnectionBanner({ connection }: { connection: RoomConnection }) {
  const { status } = connection.state.value;
  return (
    <div class="connection" role="status">
      {(status === 'reconnecting' || status === 'blocked') && (
        <p>
          <WaitingDots />
          {text.reconnecting} {status === 'blocked' && text.blockedDetail}
        </p>
      )}
      <ReloadOffer connection={connection} />
    </div>
  );
}
