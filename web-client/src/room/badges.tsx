import { Icon } from '../ui/Icon';
import { text } from './text';

export function Medal({ place }: { place: number }) {
  return (
    <span class={`medal place-${place}`} role="img" aria-label={text.place(place)}>
      {place}
    </span>
  );
}

export function WordReady() {
  return (
    <span class="word-ready" role="img" aria-label={text.wordReady} title={text.wordReady}>
      <Icon name="check" />
    </span>
  );
}
