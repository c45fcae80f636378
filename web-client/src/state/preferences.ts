import { saved } from './saved';
import { Store } from './store';

interface Preferences {
  theme: 'auto' | 'light' | 'dark';
  highContrast: boolean;
  sound: boolean;
}

/** Only what was chosen is kept, so the rest goes on following the browser. */
const chosen = saved<Partial<Preferences>>('preferences', {});

export const preferences = new Store<Preferences>({
  theme: 'auto',
  highContrast: globalThis.matchMedia?.('(prefers-contrast: more)').matches ?? false,
  sound: false,
  ...chosen.read(),
});

export function prefer(choice: Partial<Preferences>): void {
  chosen.write({ ...chosen.read(), ...choice });
  preferences.patch(choice);
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
