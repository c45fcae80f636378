import { t } from '../../i18n/texts';
import { choosePurpose, settingsFor } from '../../room/settings/purpose';
import type { GameCard } from '../game';
import { openListDialog } from './list/ListFields';
import { vocabulary } from './list/vocabulary';
import type { WordSettings } from './state';

export function homeCards(): GameCard<WordSettings>[] {
  return [
    {
      title: t('wordle.list.homeAction'),
      detail: t('wordle.list.homeDetail'),
      icon: 'list',
      settings: { ...settingsFor('class', {}), ...vocabulary.forClass, word: 'list' },
      onCreated: openListDialog,
    },
    {
      title: t('audience.homeAction'),
      detail: t('audience.homeDetail'),
      icon: 'screen',
      settings: { ...settingsFor('stream', {}), word: 'random' },
      onCreated: (code) => choosePurpose(code, 'stream'),
    },
  ];
}
