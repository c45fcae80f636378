import { t } from '../../i18n/texts';
import { choosePurpose, settingsFor } from '../../room/settings/purpose';
import type { GameCard } from '../game';
import { openListDialog } from './list/ListFields';
import type { WordSettings } from './state';

export function homeCards(): GameCard<WordSettings>[] {
  return [
    {
      title: t('wordle.friend.title'),
      detail: t('wordle.friend.homeDetail'),
      action: t('wordle.friend.homeAction'),
      icon: 'edit',
      settings: { word: 'set' },
    },
    {
      title: t('wordle.list.title'),
      detail: t('wordle.list.homeDetail'),
      action: t('wordle.list.homeAction'),
      icon: 'list',
      settings: { word: 'list', familyFriendly: true, maxPlayers: 50 },
      onCreated: openListDialog,
    },
    {
      title: t('audience.homeTitle'),
      detail: t('audience.homeDetail'),
      action: t('audience.homeAction'),
      icon: 'screen',
      settings: { ...settingsFor('stream', {}), word: 'random' },
      onCreated: (code) => choosePurpose(code, 'stream'),
    },
  ];
}
