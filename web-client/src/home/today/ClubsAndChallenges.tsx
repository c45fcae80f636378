import { findGame } from '../../games/catalogue';
import { formatDate, joinFacts } from '../../i18n/format';
import type { RoomSummary } from '../../protocol/messages';
import { isDone, isOpen } from '../../protocol/room';
import { newFinishers } from '../../room/format/challenge/news';
import { text as clubText } from '../../room/format/club/pageText';
import { text as formatText } from '../../room/format/club/text';
import { dailyKey, seenDailies } from '../../state/dailies';
import { useStore } from '../../state/store';
import { classes } from '../../ui/classes';
import { RoomEntry, RoomList } from '../RoomList';
import { text } from './text';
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
      details={[room.claims > 0 ? text.seatRequest : detail]}
    >
      {tag && <span class={classes('tag', urgent && 'accent')}>{tag}</span>}
    </RoomEntry>
  );
}

function tallyOf({ board, game, settings }: RoomSummary): string | undefined {
  return board && findGame(game)?.tally(board, settings);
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
    return isDone(played) ? text.addResult : text.yourTurn;
  };
  return (
    <RoomList title={text.clubs}>
      {[...clubs]
        .sort((a, b) => Number(waits(b)) - Number(waits(a)))
        .map((club) => (
          <Entry
            key={club.code}
            room={club}
            name={club.names.join(', ') || formatText.name}
            detail={joinFacts([clubText.done(club.done, club.players), variantOf(club)])}
            tag={tagOf(club)}
            urgent={waits(club)}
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
  if (!latest) return room.hosting && !isOpen(room.board) ? text.nobodyYet : text.unfinished;
  return latest.status === 'solved'
    ? text.friendSolved(latest.name, latest.tries)
    : text.friendMissed(latest.name);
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
    <RoomList title={text.challenges}>
      {[...shown].slice(0, MOST_CHALLENGES).map((room) => {
        const news = newsOf(room);
        const name = [findGame(room.game)?.text.name, room.daily && formatDate(room.daily.date)];
        return (
          <Entry
            key={room.code}
            room={room}
            name={joinFacts(name)}
            detail={progressOf(room)}
            tag={news ? text.news(news) : waits(room) ? text.yourTurn : tallyOf(room)}
            urgent={news > 0 || waits(room)}
          />
        );
      })}
    </RoomList>
  );
}
