import { joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import { UpNext } from '../../intro/UpNext';
import type { View } from '../../view';
import { entryName } from './playlist';
import { roundsStarted } from './upcoming';
import './night.css';

/** In a break: the next round's mode, explained. */
export function NextUp({ view: { room } }: { view: View }) {
  const { playlist = [] } = room.settings;
  const played = roundsStarted(room);
  const entry = playlist[played];
  if (!entry) return null;
  const last = played + 1 === playlist.length;
  const name = joinFacts([entryName(entry, room.settings), last && t('night.double')]);
  return <UpNext mode={modeOf(entry)} name={name} />;
}
