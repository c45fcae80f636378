import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { RoomFormat } from './format';
import { NextRoundByHost } from './NextRoundByHost';

/** The host starts each round, for as long as the players like. */
export const singleRounds: RoomFormat = {
  matches: () => true,
  startedByHost: true,
  playedAnyTime: false,
  takesBots: true,
  offers: (name) => name !== 'zone' && name !== 'pauseSeconds',
  isFinal: () => false,
  pathOfRound: (code, number) => `r/${code}/rounds/${number}`,
  name: (settings) => t(modeOf(settings).pace.name),
  description: (settings) => t(modeOf(settings).pace.detail),
  roundName: ({ number }) => t('room.round', { n: number }),
  noBoardLabel: () => t('room.nextRound'),
  NextRound: NextRoundByHost,
};
