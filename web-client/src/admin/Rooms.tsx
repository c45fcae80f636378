import { useState } from 'preact/hooks';
import { messageOf } from '../connection/http';
import { formatMoment, joinFacts } from '../i18n/format';
import { t } from '../i18n/texts';
import { gameName } from '../modes/catalogue';
import { Button } from '../ui/Button';
import { ConfirmButton } from '../ui/Dialog';
import { Choice } from '../ui/fields';
import { useLoaded } from '../ui/hooks';
import { Link } from '../ui/navigation';
import { LoadFailure } from '../ui/Problem';
import { toast } from '../ui/toast';
import { deleteRoom, type Filter, type FoundRoom, findRooms, unlistRoom } from './api';

function Row({ room, onChange }: { room: FoundRoom; onChange(): void }) {
  const { code, game } = room;
  const act = (action: typeof deleteRoom) =>
    action(code).then(onChange, (error) => toast(messageOf(error)));
  const facts = room.damaged
    ? t('admin.damaged')
    : joinFacts([
        game && gameName({ game }),
        t('admin.players', { n: room.players }),
        room.playing && t('admin.playing'),
        room.hostName && t('admin.host', { name: room.hostName }),
        t('admin.visited', { when: formatMoment(Date.now() - room.idleSeconds * 1000) }),
      ]);
  return (
    <li class="row">
      <div class="found-room">
        <Link to={`r/${code}/screen`}>{code}</Link> <bdi translate={false}>{room.title}</bdi>{' '}
        {room.listed && <span class="tag accent">{t('admin.listed')}</span>}
        <span class="hint">{facts}</span>
      </div>
      {room.listed && (
        <ConfirmButton
          label={t('admin.unlist')}
          question={t('admin.unlistQuestion', { code })}
          onConfirm={() => act(unlistRoom)}
        />
      )}
      <ConfirmButton
        label={t('admin.delete')}
        question={`${code}: ${t('room.deleteQuestion')}`}
        onConfirm={() => act(deleteRoom)}
      />
    </li>
  );
}

function Results({ text, filter }: { text: string; filter: Filter }) {
  // The code after which each page so far began.
  const [starts, setStarts] = useState<string[]>([]);
  const after = starts.at(-1) ?? '';
  const { value, error, reload } = useLoaded(() => findRooms(text, filter, after), [after]);
  if (error) return <LoadFailure error={error} retry={reload} />;
  if (!value) return null;
  const { rooms, next } = value;
  return (
    <>
      {rooms.length === 0 && <p class="muted">{t('admin.noRooms')}</p>}
      <ul class="found-rooms">
        {rooms.map((room) => (
          <Row key={room.code} room={room} onChange={reload} />
        ))}
      </ul>
      <div class="row">
        {after && (
          <Button onClick={() => setStarts(starts.slice(0, -1))}>{t('admin.previous')}</Button>
        )}
        {next && <Button onClick={() => setStarts([...starts, next])}>{t('admin.next')}</Button>}
      </div>
    </>
  );
}

export function Rooms() {
  const [search, setSearch] = useState({ text: '', count: 0 });
  const [filter, setFilter] = useState<Filter>('all');
  return (
    <section class="card stack" aria-label={t('admin.rooms')}>
      <h2>{t('admin.rooms')}</h2>
      <div class="columns room-search">
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            setSearch({
              text: String(new FormData(event.currentTarget).get('text')),
              count: search.count + 1,
            });
          }}
        >
          <input
            type="text"
            name="text"
            aria-label={t('admin.searchFor')}
            placeholder={t('admin.searchFor')}
            maxLength={100}
          />
          <Button>{t('admin.search')}</Button>
        </form>
        <Choice<Filter>
          label={t('admin.show')}
          value={filter}
          options={[
            ['all', t('admin.all')],
            ['inUse', t('admin.inUse')],
            ['listed', t('admin.listed')],
          ]}
          onChange={setFilter}
        />
      </div>
      <Results key={`${filter} ${search.count}`} text={search.text} filter={filter} />
    </section>
  );
}
