import { t } from '../../i18n/texts';
import { choosePurpose, settingsFor } from '../../room/settings/purpose';
import type { GameCard } from '../game';
import type { WordSettings } from './state';

export function homeCards(): GameCard<WordSettings>[] {
  return [
    {
      title: t('audience.homeAction'),
      detail: t('audience.homeDetail'),
      icon: 'screen',
      settings: { ...settingsFor('stream', {}), pace: 'chat', word: 'random' },
      onCreated: (code) => choosePurpose(code, 'stream'),
    },
  ];
}
