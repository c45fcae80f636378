import { t } from '../../i18n/texts';
import type { View } from '../view';

/** Says why a host has fewer controls than the owner. */
export function StandInNote({ view: { hosting, owning } }: { view: View }) {
  if (!hosting || owning) return null;
  return (
    <p class="claim stand-in" role="status">
      {t('people.standingIn')}
    </p>
  );
}
