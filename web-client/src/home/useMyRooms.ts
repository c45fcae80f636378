import { useEffect, useState } from 'preact/hooks';
import type { RoomSummary } from '../protocol/messages';
import { loadMyRooms } from '../room/visits/myRooms';

const REFRESH_MILLIS = 60_000;

/** Undefined until they have come. A page left open overnight finds the new day by itself. */
export function useMyRooms(): { rooms?: RoomSummary[]; failed: boolean } {
  const [rooms, setRooms] = useState<RoomSummary[]>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const load = () => loadMyRooms().then(setRooms, () => setFailed(true));
    const refresh = () => document.hidden || load();
    void load();
    const timer = setInterval(refresh, REFRESH_MILLIS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  return { rooms, failed };
}
