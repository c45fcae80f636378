import { t } from '../../i18n/texts';
import type { RoomFormat } from './format';
import { singleRounds } from './singleRounds';

/** A set number of rounds that follow each other by themselves, and end on a podium of totals. */
export const series: RoomFormat = {
  ...singleRounds,
  matches: ({ rounds = 0 }) => rounds > 0,
  offers: (name, settings) =>
    name === 'pauseSeconds' ? settings.rounds > 1 : singleRounds.offers(name, settings),
  isFinal: ({ series }) => series !== undefined && series.number === series.of,
  length: ({ rounds }) => t('room.roundsOf', { n: rounds }),
  roundName: ({ number, series }) =>
    series
      ? t('room.roundOf', { n: series.number, of: series.of })
      : t('room.round', { n: number }),
};
