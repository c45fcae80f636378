import { useState } from 'preact/hooks';
import type { Room } from '../protocol/room';
import { useInterval, useLoaded } from '../ui/hooks';
import { fetchLatestRound, type RoundResult } from './results';

const SOONEST_MILLIS = 2000;
const LATEST_MILLIS = 10_000;
/** A class's Battle grows to hundreds of attempts, and all of them come each time. */
const MILLIS_FOR_AN_ATTEMPT = 20;

function refreshMillis(result: RoundResult | undefined): number {
  const attempts = (result?.boards.length ?? 0) * (result?.words?.length ?? 1);
  return Math.min(LATEST_MILLIS, Math.max(SOONEST_MILLIS, attempts * MILLIS_FOR_AN_ATTEMPT));
}

/** For the owner: the results of the room's round, fetched again while events keep coming. */
export function useLatestRound({ code, seq, round }: Room) {
  const [fetchedAt, setFetchedAt] = useState(seq);
  const [loading, setLoading] = useState(false);
  const { value, error, reload } = useLoaded(() => {
    setLoading(true);
    return fetchLatestRound(code).finally(() => setLoading(false));
  }, [code, fetchedAt, round?.number, round?.state]);
  // On a slow line, a new request would drop each answer before it came.
  useInterval(() => loading || document.hidden || setFetchedAt(seq), refreshMillis(value));
  return { result: value?.number === round?.number ? value : undefined, error, reload };
}
