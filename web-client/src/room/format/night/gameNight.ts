import { joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import type { Settings } from '../../../protocol/room';
import { lazy } from '../../../ui/lazy';
import type { RoomFormat } from '../format';
import { series } from '../series';

/** The playlist decides these, round by round. */
const OF_THE_PLAYLIST: (keyof Settings)[] = [
  'rounds',
  'turnSeconds',
  'finishSeconds',
  'roundSeconds',
];

/** A series in which each round has a mode of its own, and the last counts double. */
export const gameNight: RoomFormat = {
  ...series,
  matches: ({ playlist }) => playlist !== undefined,
  offers: (name, settings) => !OF_THE_PLAYLIST.includes(name) && series.offers(name, settings),
  heading: () => t('night.name'),
  name: () => '',
  description: () => t('night.scoring'),
  roundName: (round) =>
    joinFacts([series.roundName?.(round), series.isFinal(round) && t('night.double')]),
  NextRound: lazy(async () => (await import('./NextInNight')).NextInNight),
};
