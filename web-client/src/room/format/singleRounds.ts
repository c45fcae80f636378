import { text } from '../text';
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
  name: ({ pace }) => text[pace],
  description: ({ pace }) => text[`${pace}Detail`],
  roundName: ({ number }) => text.round(number),
  noBoardLabel: () => text.nextRound,
  NextRound: NextRoundByHost,
};
