import { gameOf } from '../../games/catalogue';
import { t } from '../../i18n/texts';
import type { Round } from '../../protocol/room';
import { Avatar } from '../../ui/Avatar';
import { tieBreakOf } from '../tieBreak';
import type { Verdict } from './verdict';

/** The first three, with their totals at the end of a series, and otherwise with their boards' tallies. */
export function Podium({
  places,
  final,
  round,
}: Pick<Verdict, 'places' | 'final'> & { round: Round }) {
  const game = gameOf(round.settings);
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
              : player.board && game.tally(player.board, round.settings)}
            {!final && player.board && <small>{tieBreakOf(player.board, round)}</small>}
          </div>
        </li>
      ))}
    </ol>
  );
}
