import { formatDate, formatMoment, joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { dailyKey, findGame, findMode, gameName } from '../../modes/catalogue';
import type { RoomSummary } from '../../protocol/messages';
import { isDone, isOpen } from '../../protocol/room';
import { newFinishers } from '../../room/format/challenge/news';
import { seenDailies } from '../../state/dailies';
import { useStore } from '../../state/store';
import { classes } from '../../ui/classes';
import { RoomEntry, RoomList } from '../RoomList';
import { dateToday } from './today';

const MOST_CHALLENGES = 5;

interface EntryProps {
  room: RoomSummary;
  name: string;
  detail: string;
  tag?: string;
  /** Whether the tag asks for something. */
  urgent: boolean;
}

function Entry({ room, name, detail, tag, urgent }: EntryProps) {
  return (
    <RoomEntry
      code={room.code}
      name={room.title ?? name}
      details={[room.claims > 0 ? t('today.seatRequest') : detail]}
    >
      {tag && <span class={classes('tag', urgent && 'accent')}>{tag}</span>}
    </RoomEntry>
  );
}

function tallyOf({ board, settings }: RoomSummary): string | undefined {
  return board && findMode(settings)?.boards.tally(board, settings);
}

/** Those that wait for this guest come first. A club's kind of puzzle is named unless it is `usual`. */
export function Clubs({ clubs, usual }: { clubs: RoomSummary[]; usual?: string }) {
  const dailies = useStore(seenDailies);
  const waits = (club: RoomSummary) => club.name !== undefined && !isDone(club.board);
  const variantOf = ({ game, settings }: RoomSummary) => {
    const variant = findGame(game)?.variant?.(settings);
    return variant !== usual && variant;
  };
  const tagOf = (club: RoomSummary) => {
    if (!waits(club)) return tallyOf(club);
    const played = dailies[dailyKey(club.settings, dateToday(club))]?.board;
    return isDone(played) ? t('today.addResult') : t('today.yourTurn');
  };
  return (
    <RoomList title={t('today.clubs')}>
      {[...clubs]
        .sort((a, b) => Number(waits(b)) - Number(waits(a)))
        .map((club) => (
          <Entry
            key={club.code}
            room={club}
            name={club.names.join(', ') || t('club.name')}
            detail={joinFacts([
              t('club.done', { done: club.done, of: club.players }),
              variantOf(club),
            ])}
            tag={tagOf(club)}
            urgent={waits(club)}
          />
        ))}
    </RoomList>
  );
}

/** Those that are still open. */
export function Homework({ rooms }: { rooms: RoomSummary[] }) {
  return (
    <RoomList title={t('homework.name')}>
      {rooms
        .filter(({ playing }) => playing)
        .slice(0, MOST_CHALLENGES)
        .map((room) => (
          <Entry
            key={room.code}
            room={room}
            name={t('homework.name')}
            detail={room.endsAt ? t('homework.due', { time: formatMoment(room.endsAt) }) : ''}
            tag={isOpen(room.board) ? t('today.yourTurn') : room.board && t('homework.finished')}
            urgent={isOpen(room.board)}
          />
        ))}
    </RoomList>
  );
}

function newsOf(room: RoomSummary): number {
  return newFinishers(room.code, room.done - Number(isDone(room.board)));
}

function progressOf(room: RoomSummary): string {
  const { latest } = room;
  if (!latest)
    return room.hosting && !isOpen(room.board) ? t('today.nobodyYet') : t('today.unfinished');
  return latest.status === 'solved'
    ? t('today.friendSolved', { name: latest.name, tries: latest.tries })
    : t('today.friendMissed', { name: latest.name });
}

/** Those with news first, then those that wait for this guest, then those that they have sent. */
export function Challenges({ challenges }: { challenges: RoomSummary[] }) {
  const waits = (room: RoomSummary) => room.playing && isOpen(room.board);
  const sent = (room: RoomSummary) => room.playing && room.hosting && !room.settings.date;
  const shown = new Set([
    ...challenges.filter(newsOf),
    ...challenges.filter(waits),
    ...challenges.filter(sent),
  ]);
  return (
    <RoomList title={t('today.challenges')}>
      {[...shown].slice(0, MOST_CHALLENGES).map((room) => {
        const news = newsOf(room);
        const name = [gameName(room), room.daily && formatDate(room.daily.date)];
        return (
          <Entry
            key={room.code}
            room={room}
            name={joinFacts(name)}
            detail={progressOf(room)}
            tag={
              news
                ? t('today.news', { count: news })
                : waits(room)
                  ? t('today.yourTurn')
                  : tallyOf(room)
            }
            urgent={news > 0 || waits(room)}
          />
        );
      })}
    </RoomList>
  );
}
