import { useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import { MOST_ROUNDS } from '../../../protocol/limits';
import type { PlaylistEntry } from '../../../protocol/room';
import { announce } from '../../../ui/announcer';
import { IconButton } from '../../../ui/Button';
import { IntroPicture } from '../../intro/Explanation';
import { sendCommand } from '../../sendCommand';
import type { LiveView } from '../../view';
import { entryName, minutesOf, offeredRounds } from './playlist';
import { roundsStarted } from './upcoming';
import './night.css';

/** A change shows at once, so that quick taps build on each other. It is undone if it is refused. */
function usePlaylist({ room, connection }: LiveView) {
  const [unconfirmed, setUnconfirmed] = useState<PlaylistEntry[]>();
  const change = async (playlist: PlaylistEntry[]) => {
    setUnconfirmed(playlist);
    await sendCommand(connection, 'configure', { settings: { playlist } });
    setUnconfirmed((latest) => (latest === playlist ? undefined : latest));
  };
  return [unconfirmed ?? room.settings.playlist ?? [], change] as const;
}

/** Reorders, removes and adds the rounds that have not been played. */
export function PlaylistEditor({ view }: { view: LiveView }) {
  const { room } = view;
  const [playlist, change] = usePlaylist(view);
  const list = useRef<HTMLOListElement>(null);
  const played = roundsStarted(room);
  const nameOf = (entry: PlaylistEntry) => entryName(entry, room.settings);
  const offered = new Map(offeredRounds(room).map(({ entry }) => [nameOf(entry), entry]));
  const without = (index: number) => playlist.filter((_, other) => other !== index);
  const move = (entry: PlaylistEntry, from: number, to: number) => {
    if (to < played || to >= playlist.length) return;
    const others = without(from);
    void change([...others.slice(0, to), entry, ...others.slice(to)]);
    // The focus follows the round, so that a key can move it further.
    const row = list.current?.children[to - played];
    row?.querySelectorAll('button')[to < from ? 0 : 1]?.focus();
    announce(`${t('room.round', { n: to + 1 })}: ${nameOf(entry)}`);
  };
  return (
    <>
      <ol class="playlist" ref={list} start={played + 1}>
        {playlist.slice(played).map((entry, offset) => {
          const [index, name] = [played + offset, nameOf(entry)];
          return (
            <li key={index}>
              <IntroPicture intro={modeOf(entry).intro} />
              <span>
                {index + 1}. {name}
              </span>
              <IconButton
                icon="up"
                label={t('night.earlier', { name })}
                onClick={() => move(entry, index, index - 1)}
              />
              <IconButton
                icon="down"
                label={t('night.later', { name })}
                onClick={() => move(entry, index, index + 1)}
              />
              {playlist.length > played + 1 && (
                <IconButton
                  icon="close"
                  label={t('night.remove', { name })}
                  onClick={() => change(without(index))}
                />
              )}
            </li>
          );
        })}
      </ol>
      {playlist.length < MOST_ROUNDS && (
        <select
          aria-label={t('night.add')}
          value=""
          onChange={({ currentTarget }) => {
            const entry = offered.get(currentTarget.value);
            if (entry) void change([...playlist, entry]);
          }}
        >
          <option value="">{t('night.add')}</option>
          {[...offered.keys()].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <p class="hint">
        {t('night.length', { n: minutesOf({ ...room, settings: { ...room.settings, playlist } }) })}{' '}
        {t('night.scoring')}
      </p>
    </>
  );
}
