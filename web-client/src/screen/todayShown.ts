import { savedStore } from '../state/saved';
import { useStore } from '../state/store';

/** Long enough for one evening. It must expire before it gives away the next day's word. */
const SHOWN_MILLIS = 8 * 60 * 60 * 1000;

const shownUntil = savedStore('todayShownUntil', 0);

/** Whether this screen shows today's word. The choice outlives rounds, rooms and reloads. */
export function useTodayShown(): [shown: boolean, setShown: (shown: boolean) => void] {
  const setShown = (shown: boolean) => shownUntil.set(shown ? Date.now() + SHOWN_MILLIS : 0);
  return [useStore(shownUntil) > Date.now(), setShown];
}
