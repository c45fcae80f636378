import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import type { Racer } from '../../../modes/props';
import type { Settings } from '../../../protocol/room';
import { solvers } from '../../standings/ranking';
import type { View } from '../../view';
import type { RoomFormat } from '../format';
import { Ended } from './Ended';

/** The puzzle is dealt once, so only who may come can change. */
const OFFERED: (keyof Settings)[] = ['title', 'seating', 'maxPlayers', 'listed'];

/** The best of the others so far. */
export function toBeat({ racers }: View): Racer | undefined {
  return solvers(racers).find(({ player }) => !player.me)?.player;
}

/** One race that friends play whenever they like, for some days. */
export const challenge: RoomFormat = {
  matches: ({ challenge }) => challenge === true,
  startedByHost: true,
  playedAnyTime: true,
  takesBots: false,
  offers: (name) => OFFERED.includes(name),
  isFinal: () => false,
  pathOfRound: (code) => `r/${code}`,
  title: () => t('challenge.name'),
  headline(view, { settings }) {
    const rival = toBeat(view);
    if (rival)
      return t('challenge.beat', {
        name: rival.name,
        tally: modeOf(settings).boards.tally(rival.board, settings),
      });
    return settings.date ? t('challenge.pastWord') : undefined;
  },
  name: () => t('challenge.name'),
  description: ({ days }) => t('challenge.description', { days }),
  noBoardLabel: () => t('challenge.notPlayed'),
  homeCard: () => ({
    icon: 'share',
    title: t('challenge.sendWord'),
    detail: t('challenge.homeDetail'),
    settingsFor: ({ home }) => home && { ...home.setBySender, challenge: true, maxPlayers: 100 },
  }),
  NextRound: Ended,
};
