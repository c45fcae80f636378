import { fetchListedRooms } from '../connection/api';
import { joinFacts } from '../i18n/format';
import { t } from '../i18n/texts';
import { findMode, gameName } from '../modes/catalogue';
import type { ListedRoom } from '../protocol/messages';
import { WatcherCount } from '../room/audience/WatcherCount';
import { formatOf } from '../room/format/catalogue';
import { useInterval, useLoaded } from '../ui/hooks';
import { RoomEntry, RoomList } from './RoomList';
import './liveRooms.css';

const REFRESH_MILLIS = 15_000;

function progressOf({ game, pace, round }: ListedRoom): string | undefined {
  if (!round) return undefined;
  const { series, furthest, done, boards } = round;
  return joinFacts([
    series && t('room.roundOf', { n: series.number, of: series.of }),
    furthest > 0 ? findMode({ game, pace })?.commentary.reached(furthest) : t('home.justStarted'),
    done > 0 && t('club.done', { done, of: boards }),
  ]);
}

function LiveRoom({ room }: { room: ListedRoom }) {
  const kind = formatOf(room).title?.() ?? gameName(room);
  const facts = [
    room.title && kind,
    room.hostName,
    t('home.seats', { taken: room.players, of: room.maxPlayers }),
  ];
  return (
    <RoomEntry
      code={room.code}
      name={room.title ?? kind}
      details={[joinFacts(facts), progressOf(room)]}
    >
      <span class="live-room-state">
        <span class={room.playing ? 'tag on-air' : 'tag accent'}>
          {room.playing ? t('home.playing') : t('home.waiting')}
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
    <RoomList title={t('home.live')}>
      {rooms.map((room) => (
        <LiveRoom key={room.code} room={room} />
      ))}
    </RoomList>
  );
}
