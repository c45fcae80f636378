import { useEffect, useState } from 'preact/hooks';
import { serverNow } from '../connection/clock';
import type { RoomSummary } from '../protocol/messages';
import { loadMyRooms } from '../room/visits/myRooms';
import { saved } from '../state/saved';

const REFRESH_MILLIS = 60_000;
const RETRY_MILLIS = 2000;

const lastLoaded = saved<RoomSummary[]>('rooms', []);

/** What was last known, without a round that has ended since. */
function remembered(): RoomSummary[] {
  const noRound = {
    playing: false,
    done: 0,
    daily: undefined,
    board: undefined,
    endsAt: undefined,
  };
  return lastLoaded
    .read()
    .map((room) => ((room.endsAt ?? Infinity) < serverNow() ? { ...room, ...noRound } : room));
}

/** It starts with what this device knew. A page left open overnight finds the new day by itself. */
export function useMyRooms(): { rooms: RoomSummary[]; offline: boolean; reload(): void } {
  const [rooms, setRooms] = useState(remembered);
  const [offline, setOffline] = useState(false);
  const load = async () => {
    try {
      const loaded = await loadMyRooms();
      lastLoaded.write(loaded);
      setRooms(loaded);
      setOffline(false);
    } catch {
      setOffline(true);
    }
  };
  useEffect(() => void load(), []);
  useEffect(() => {
    const refresh = () => document.hidden || load();
    const timer = setInterval(refresh, offline ? RETRY_MILLIS : REFRESH_MILLIS);
    const events = ['visibilitychange', 'online', 'offline'];
    for (const event of events) addEventListener(event, refresh);
    return () => {
      clearInterval(timer);
      for (const event of events) removeEventListener(event, refresh);
    };
  }, [offline]);
  return { rooms, offline, reload: load };
}
