import { useEffect } from 'preact/hooks';
import { outdated } from '../../../state/outdated';
import { Store, useStore } from '../../../state/store';

type Hangul = typeof import('./hangul');

const loaded = new Store<Hangul | undefined>(undefined);

/** Absent until it is wanted and has arrived. Without it Korean is still played, as bare tiles. */
export function useHangul(wanted: boolean): Hangul | undefined {
  useEffect(() => {
    if (wanted && !loaded.value)
      import('./hangul').then(
        (hangul) => loaded.set(hangul),
        () => outdated.set(true),
      );
  }, [wanted]);
  const hangul = useStore(loaded);
  return wanted ? hangul : undefined;
}

/** Typed keys as the word that they spell. Latin letters stay as they are. */
export function asWord(keys: string): string {
  return loaded.value?.spell(keys) ?? keys;
}
