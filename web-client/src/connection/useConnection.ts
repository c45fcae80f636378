import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { language } from '../i18n/texts';
import type { Update } from '../protocol/messages';
import { CROWD } from '../protocol/room';
import { type ConnectionState, RoomConnection } from './roomConnection';

/** A connection to the room for as long as the component is on the page. */
export function useConnection(code: string, { anonymous = false } = {}): RoomConnection {
  const connection = useMemo(() => new RoomConnection(code, anonymous), [code, anonymous]);

  // The language of the server's refusals is fixed per connection.
  useEffect(() => {
    void connection.connect();
    return () => connection.close();
  }, [connection, language.value]);

  useEffect(() => {
    const onWake = () => {
      if (!document.hidden) connection.retryNow();
    };
    document.addEventListener('visibilitychange', onWake);
    addEventListener('online', onWake);
    return () => {
      document.removeEventListener('visibilitychange', onWake);
      removeEventListener('online', onWake);
    };
  }, [connection]);

  return connection;
}

const CROWD_REDRAW_MILLIS = 250;

function ownSeat({ room, me }: ConnectionState) {
  return room?.seats.find(({ id }) => id === me);
}

/** Follows a connection. In a crowd, changes to other people's seats are drawn in batches. */
export function useConnectionState({ state }: RoomConnection): ConnectionState {
  const [, redraw] = useState(state.value);
  useLayoutEffect(() => {
    let drawn = state.value;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const draw = () => {
      clearTimeout(timer);
      timer = undefined;
      drawn = state.value;
      redraw(drawn);
    };
    draw();
    const stop = state.subscribe((next) => {
      const crowded = (drawn.room?.seats.length ?? 0) > CROWD;
      if (!crowded || ownSeat(next) !== ownSeat(drawn)) draw();
      else timer ??= setTimeout(draw, CROWD_REDRAW_MILLIS);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [state]);
  return state.value;
}

/** Hears each event and piece of news of the room, while the component is on the page. */
export function useUpdates(connection: RoomConnection, listener: (update: Update) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(
    () => connection.updates.subscribe((update) => update && latest.current(update)),
    [connection],
  );
}
