import { Store, useStore } from '../state/store';

const KEPT = 4;
const MOST_WAITING = 8;
/** Lines that appear together reach a screen reader in any order. */
const MILLIS_APART = 150;

const lines = new Store<{ id: number; words: string }[]>([]);
let count = 0;
let waiting: string[] = [];
let spacing = false;

function showNext(): void {
  const words = waiting.shift();
  spacing = words !== undefined;
  if (words === undefined) return;
  lines.set([...lines.value, { id: ++count, words }].slice(-KEPT));
  setTimeout(showNext, MILLIS_APART);
}

/** Says something to a screen reader, after whatever it is saying now. */
export function announce(words: string): void {
  waiting = [...waiting, words].slice(-MOST_WAITING);
  if (!spacing) showNext();
}

export function Announcer() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {useStore(lines).map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}
