import { t } from '../../i18n/texts';
import { SampleTry } from './SampleTry';

export function Help() {
  return (
    <>
      <p>{t('bridge.helpGoal')}</p>
      <div class="step-sample" style={{ '--steps': 5 }}>
        <SampleTry n={1} />
      </div>
      <p>{t('bridge.helpRetry')}</p>
      <p class="hint">{t('bridge.helpKeys')}</p>
    </>
  );
}
