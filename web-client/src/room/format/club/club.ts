import { gameOf } from '../../../games/catalogue';
import { formatDate } from '../../../i18n/format';
import type { Settings } from '../../../protocol/room';
import { lazy } from '../../../ui/lazy';
import { awaitingInvitation } from '../../panel';
import { seated } from '../../view';
import type { RoomFormat } from '../format';
import { daysSince, today } from './days';
import { NextDay } from './NextDay';
import { text } from './text';

/** The server fixes the other settings of a club, or ignores them. */
const OFFERED: (keyof Settings)[] = [
  'title',
  'seating',
  'language',
  'wordLength',
  'hardMode',
  'dictionary',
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
  offers: (name) => OFFERED.includes(name),
  isFinal: () => false,
  pathOfRound: (code, number) => `r/${code}/rounds/${number}`,
  title: () => text.name,
  // A club of one is how a newcomer first plays, so it says what to do.
  headline(view, round) {
    const alone = view.me && seated(view).length === 1 && !view.room.settings.title;
    const newcomer = view.me?.board?.moves.length === 0 && !view.me.record?.played;
    return alone || newcomer ? gameOf(round.settings).goal(round) : undefined;
  },
  name: () => text.name,
  description: () => text.description,
  noBoardLabel: () => text.skipped,
  outdatedNote: (round, { zone }) =>
    daysSince(round, zone) > 0 ? text.nobodyToday(formatDate(today(zone))) : undefined,
  settingsNote: (round) => (round ? `${text.description} ${text.fromTomorrow}` : text.description),
  invitationNote: () => text.joinUs,
  homeCard: () => ({
    icon: 'calendar',
    title: text.name,
    detail: text.homeDetail,
    action: text.start,
    onCreated: (code) => awaitingInvitation.add(code),
    settingsFor: ({ dailySettings }) =>
      dailySettings && { ...dailySettings, club: true, pace: 'race' },
  }),
  Records: lazy(async () => (await import('./ClubTable')).ClubTable),
  recordsName: () => text.table,
  NextRound: NextDay,
};
