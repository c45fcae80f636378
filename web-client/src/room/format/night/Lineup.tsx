import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import type { Room } from '../../../protocol/room';
import { IntroPicture } from '../../intro/Explanation';
import { entryName, minutesOf, shortEntryNames } from './playlist';
import './night.css';

/** As many as fit one row of a phone. */
const MOST_SHOWN = 6;

/** A game night's rounds as a row of pictures, with its length. */
export function Lineup({ room }: { room: Room }) {
  const { playlist = [] } = room.settings;
  const shown = playlist.length > MOST_SHOWN ? playlist.slice(0, MOST_SHOWN - 1) : playlist;
  const names = shortEntryNames(shown, room.settings);
  return (
    <div class="lineup">
      <ol>
        {shown.map((entry, index) => (
          <li key={index} title={entryName(entry, room.settings)}>
            <IntroPicture intro={modeOf(entry).intro} />
            {names[index]}
          </li>
        ))}
        {shown !== playlist && <li class="more">+{playlist.length - shown.length}</li>}
      </ol>
      <p>
        {t('night.length', { n: minutesOf(room) })} {t('night.scoring')}
      </p>
    </div>
  );
}
