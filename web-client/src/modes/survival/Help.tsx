import { t } from '../../i18n/texts';
import type { SurvivalSettings } from './state';

export function Help({ settings }: { settings: SurvivalSettings }) {
  return (
    <>
      <p>{t('bridge.helpGoal')}</p>
      <p>{t('survival.helpDare', { lives: settings.lives })}</p>
      <p>{t('survival.helpWait')}</p>
      <p>{t('survival.helpCalls')}</p>
      <p class="hint">{t('survival.helpKeys')}</p>
    </>
  );
}
