import { t } from '../../i18n/texts';

export function Medal({ place }: { place: number }) {
  return (
    <span class={`medal place-${place}`} role="img" aria-label={t('room.place', { place })}>
      {place}
    </span>
  );
}

/** A place that has been won is a medal, and one that is only held for now is a number. */
export function Place({ place, won }: { place?: number; won: boolean }) {
  return place && won ? <Medal place={place} /> : <span class="position">{place ?? '–'}</span>;
}
