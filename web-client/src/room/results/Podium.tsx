import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Round } from '../../protocol/room';
import { Avatar } from '../../ui/avatar/Avatar';
import { formatOf } from '../format/catalogue';

import type { Verdict } from './verdict';

/** The first three, with their totals at the end of a series, and otherwise with their boards' tallies. */
export function Podium({
  places,
  final,
  round,
}: Pick<Verdict, 'places' | 'final'> & { round: Round }) {
  const mode = modeOf(round.settings);
  const tieBreak = formatOf(round.settings).playedAnyTime ? undefined : mode.ranking.tieBreak;
  return (
    <ol class="podium">
      {places.slice(0, 3).map(({ place, player }) => (
        <li key={player.id} class={`place-${place}`}>
          <Avatar look={player.look} bot={player.bot} mood="glad" />
          <bdi class="clipped" translate={false}>
            {player.name}
          </bdi>
          <div>
            <b>{t('room.place', { place })}</b>
            {final
              ? t('room.points', { n: player.score })
              : player.board && mode.boards.tally(player.board, round.settings)}
            {!final && player.board && <small>{tieBreak?.(player.board, round)}</small>}
          </div>
        </li>
      ))}
    </ol>
  );
}
