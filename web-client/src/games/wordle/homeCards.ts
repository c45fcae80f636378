import type { GameCard } from '../game';
import { text as friendText } from './friend/text';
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
    },
  ];
}
