import { Icon } from '../ui/Icon';
import { text } from './text';

export function Medal({ place }: { place: number }) {
  return (
    <span class={`medal place-${place}`} role="img" aria-label={text.place(place)}>
      {place}
    </span>
  );
}

/** A place that has been won is a medal, and one that is only held for now is a number. */
export function Place({ place, won }: { place?: number; won: boolean }) {
  return place && won ? <Medal place={place} /> : <span class="position">{place ?? '–'}</span>;
}

export function WordReady() {
  return (
    <span class="word-ready" role="img" aria-label={text.wordReady} title={text.wordReady}>
      <Icon name="check" />
    </span>
  );
}
