import { t } from '../../i18n/texts';
import type { Settings } from '../../protocol/room';
import { Steps } from './StepMap';

const EXAMPLE = [
  { move: 'U', result: 'O', at: 0 },
  { move: 'D', result: 'O', at: 0 },
  { move: 'D', result: 'X', at: 0 },
];

export function Help({ settings }: { settings: Settings }) {
  if (settings.pace === 'survival') {
    return (
      <>
        <p>{t('bridge.helpGoal')}</p>
        <p>{t('survival.helpDare', { lives: settings.lives })}</p>
        <p>{t('survival.helpWait')}</p>
        <p class="hint">{t('survival.helpKeys')}</p>
      </>
    );
  }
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
