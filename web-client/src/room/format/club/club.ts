import { formatDate } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import { RACE } from '../../../modes/paces';
import type { Settings } from '../../../protocol/room';
import { lazy } from '../../../ui/lazy';
import { awaitingInvitation } from '../../panel';
import { seated } from '../../view';
import type { RoomFormat } from '../format';
import { daysSince, today } from './days';
import { NextDay } from './NextDay';

/** The server fixes the other settings of a club, or ignores them. */
const OFFERED: (keyof Settings)[] = [
  'title',
  'seating',

  'maxPlayers',
  'zone',
  'listed',
];

/** One round a day, from midnight to midnight, and a record for each member. */
export const club: RoomFormat = {
  matches: ({ club }) => club === true,
  startedByHost: false,
  playedAnyTime: true,
  takesBots: false,
  offers: (name, settings) =>
    [...OFFERED, ...(modeOf(settings).game.daily?.clubChoices ?? [])].includes(name),
  isFinal: () => false,
  pathOfRound: (code, number) => `r/${code}/rounds/${number}`,
  title: () => t('club.name'),
  // A club of one is how a newcomer first plays, so it says what to do.
  headline(view, round) {
    const alone = view.me && seated(view).length === 1 && !view.room.settings.title;
    const newcomer = view.me?.board?.moves.length === 0 && !view.me.record?.played;
    return alone || newcomer ? modeOf(round.settings).goal(round) : undefined;
  },
  name: () => t('club.name'),
  description: () => t('club.description'),
  noBoardLabel: () => t('club.skipped'),
  outdatedNote: (round, { zone }) =>
    daysSince(round, zone) > 0
      ? t('club.nobodyToday', { date: formatDate(today(zone)) })
      : undefined,
  settingsNote: (round) =>
    round ? `${t('club.description')} ${t('club.fromTomorrow')}` : t('club.description'),
  invitationNote: () => t('club.joinUs'),
  homeCard: () => ({
    icon: 'calendar',
    title: t('club.start'),
    detail: t('club.homeDetail'),
    onCreated: (code) => awaitingInvitation.add(code),
    settingsFor: ({ daily }) => daily && { ...daily.settings, club: true, pace: RACE.id },
  }),
  Records: lazy(async () => (await import('./ClubTable')).ClubTable),
  recordsName: () => t('club.table'),
  NextRound: NextDay,
};
