import { text as audienceText } from '../../room/audience/text';
import { choosePurpose, settingsFor } from '../../room/settings/purpose';
import type { GameCard } from '../game';
import { text as friendText } from './friend/text';
import { openListDialog } from './list/ListFields';
import { text as listText } from './list/text';

export function homeCards(): GameCard[] {
  const card = ({ title, homeDetail, homeAction }: typeof listText | typeof friendText) => ({
    title,
    detail: homeDetail,
    action: homeAction,
  });
  return [
    { ...card(friendText), icon: 'edit', settings: { word: 'set' } },
    {
      ...card(listText),
      icon: 'list',
      settings: { word: 'list', familyFriendly: true, maxPlayers: 50 },
      onCreated: openListDialog,
    },
    {
      title: audienceText.homeTitle,
      detail: audienceText.homeDetail,
      action: audienceText.homeAction,
      icon: 'screen',
      settings: settingsFor('stream', { word: 'daily' }),
      onCreated: (code) => choosePurpose(code, 'stream'),
    },
  ];
}
