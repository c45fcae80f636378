import { fetchListedRooms } from '../connection/api';
import { findGame } from '../games/catalogue';
import { joinFacts } from '../i18n/format';
import type { ListedRoom } from '../protocol/messages';
import { formatOf } from '../room/format/catalogue';
import { text as roomText } from '../room/text';
import { WatcherCount } from '../room/WatcherCount';
import { useInterval, useLoaded } from '../ui/hooks';
import { RoomEntry, RoomList } from './RoomList';
import { text } from './text';
import './liveRooms.css';

const REFRESH_MILLIS = 15_000;

function progressOf({ game, round }: ListedRoom): string | undefined {
  if (!round) return undefined;
  const { series, furthest, done, boards } = round;
  return joinFacts([
    series && roomText.roundOf(series.number, series.of),
    furthest > 0 ? findGame(game)?.commentary.reached(furthest) : text.justStarted,
    done > 0 && text.done(done, boards),
  ]);
}

function LiveRoom({ room }: { room: ListedRoom }) {
  const kind = formatOf(room).title?.() ?? findGame(room.game)?.text.name;
  const facts = [room.title && kind, room.hostName, text.seats(room.players, room.maxPlayers)];
  return (
    <RoomEntry
      code={room.code}
      name={room.title ?? kind}
      details={[joinFacts(facts), progressOf(room)]}
    >
      <span class="live-room-state">
        <span class={room.playing ? 'tag on-air' : 'tag accent'}>
          {room.playing ? text.playing : text.waiting}
        </span>
        <WatcherCount count={room.watching} />
      </span>
    </RoomEntry>
  );
}

/** The public list, with enough about each room to tell which is worth watching. */
export function LiveRooms() {
  const { value: rooms = [], reload } = useLoaded(fetchListedRooms, []);
  useInterval(() => document.hidden || reload(), REFRESH_MILLIS);
  return (
    <RoomList title={text.live}>
      {rooms.map((room) => (
        <LiveRoom key={room.code} room={room} />
      ))}
    </RoomList>
  );
}
