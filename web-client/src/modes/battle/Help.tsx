import { formatDuration } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { Help as WordHelp } from '../wordle/Help';
import type { BattleSettings } from './state';

export function Help({ settings }: { settings: BattleSettings }) {
  return (
    <>
      <p>{t('battle.help.clock', { time: formatDuration(settings.lifeSeconds) })}</p>
      <p>{t('battle.help.solve')}</p>
      <p>{t('battle.help.down')}</p>
      <p>{t('battle.help.suddenDeath', { time: formatDuration(settings.lifeSeconds * 2) })}</p>
      <WordHelp settings={settings} />
    </>
  );
}
