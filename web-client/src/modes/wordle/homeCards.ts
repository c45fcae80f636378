import { t } from '../../i18n/texts';
import { choosePurpose, settingsFor } from '../../room/settings/purpose';
import type { GameCard } from '../game';
import { openListDialog } from './list/ListFields';
import type { WordSettings } from './state';

export function homeCards(): GameCard<WordSettings>[] {
  return [
    {
      title: t('wordle.list.homeAction'),
      detail: t('wordle.list.homeDetail'),
      icon: 'list',
      settings: { word: 'list', familyFriendly: true, maxPlayers: 50 },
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
