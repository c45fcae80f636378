import { t } from '../../i18n/texts';
import { Steps } from './StepMap';

const EXAMPLE = [
  { move: 'U', result: 'O', at: 0 },
  { move: 'D', result: 'O', at: 0 },
  { move: 'D', result: 'X', at: 0 },
];

export function Help() {
  return (
    <>
      <p>{t('bridge.helpGoal')}</p>
      <div class="step-sample" style={{ '--steps': 5 }}>
        <Steps moves={EXAMPLE} length={5} />
      </div>
      <p>{t('bridge.helpRetry')}</p>
      <p class="hint">{t('bridge.helpKeys')}</p>
    </>
  );
}
