import { t } from '../../i18n/texts';
import { useStore } from '../../state/store';
import { admissionRefusals } from '../people/admission';
import type { LiveView } from '../view';
import { PinForm } from './PinForm';

/** It stays after a kick, which is of one pupil and not of the device. */
export function JoinWithPin({ view }: { view: LiveView }) {
  const kicked = useStore(admissionRefusals)[view.room.code] === 'KICKED';
  return (
    <section class="card join stack tight" data-open="true">
      {kicked && <p>{t('people.kicked')}</p>}
      <h2>{t('roster.enterPin')}</h2>
      <PinForm connection={view.connection} />
      <p class="hint">{t('roster.pinHint')}</p>
    </section>
  );
}
