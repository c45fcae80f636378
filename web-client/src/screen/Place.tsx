import { Medal } from '../room/badges';

/** A place that has been won is a medal, and one that is only held for now is a number. */
export function Place({ place, won }: { place?: number; won: boolean }) {
  return place && won ? <Medal place={place} /> : <span class="position">{place ?? '–'}</span>;
}
