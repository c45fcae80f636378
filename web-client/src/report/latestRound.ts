import { useState } from 'preact/hooks';
import type { Room } from '../protocol/room';
import { useInterval, useLoaded } from '../ui/hooks';
import { fetchLatestRound } from './results';

const REFRESH_MILLIS = 2000;

/** For the owner: the results of the room's round, fetched again while events keep coming. */
export function useLatestRound({ code, seq, round }: Room) {
  const [fetchedAt, setFetchedAt] = useState(seq);
  const [loading, setLoading] = useState(false);
  const { value, error, reload } = useLoaded(() => {
    setLoading(true);
    return fetchLatestRound(code).finally(() => setLoading(false));
  }, [code, fetchedAt, round?.number, round?.state]);
  // On a slow line, a new request would drop each answer before it came.
  useInterval(() => loading || setFetchedAt(seq), REFRESH_MILLIS);
  return { result: value?.number === round?.number ? value : undefined, error, reload };
}
