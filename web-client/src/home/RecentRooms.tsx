import { t } from '../i18n/texts';
import { gameName } from '../modes/catalogue';
import type { RoomSummary } from '../protocol/messages';
import { formatOf } from '../room/format/catalogue';
import { recentVisits } from '../room/visits/visits';
import { RoomEntry, RoomList } from './RoomList';

const MOST_RECENT = 4;

/** Rooms that this device has been in, and then the guest's from elsewhere. Clubs have a list of their own. */
export function RecentRooms({ rooms = [] }: { rooms?: RoomSummary[] }) {
  const known = [...recentVisits(), ...rooms];
  const entries = known
    .filter(({ code }, index) => known.findIndex((other) => other.code === code) === index)
    .filter(
      ({ code }) =>
        !rooms.some(
          (room) => room.code === code && (room.club || (room.challenge && room.playing)),
        ),
    )
    .slice(0, MOST_RECENT);
  return (
    <RoomList title={t('home.recent')}>
      {entries.map((room) => (
        <RoomEntry
          key={room.code}
          code={room.code}
          name={room.title ?? formatOf(room).title?.() ?? gameName(room)}
          details={[room.names.join(', ')]}
        >
          <span class="tag accent">{room.code}</span>
        </RoomEntry>
      ))}
    </RoomList>
  );
}
