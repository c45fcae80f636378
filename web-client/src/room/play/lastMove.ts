import { useDelayedEnd } from '../../ui/hooks';

/** Long enough for a last row to flip or a last walker to land. */
const LAST_MOVE_MILLIS = 1900;

/** Stays true after play ends, for as long as its last move takes to be shown. */
export function useUntilLastMoveShown(playing: boolean): boolean {
  return useDelayedEnd(playing, LAST_MOVE_MILLIS);
}
