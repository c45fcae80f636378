import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Player } from '../../modes/props';
import { type Board, isOpen, type Round, type Settings } from '../../protocol/room';
import { memo } from '../../ui/memo';
import { WatcherCount } from '../audience/WatcherCount';
import { formatOf } from '../format/catalogue';
import { Name } from '../Name';
import { TeamBars } from '../teams/TeamBars';
import type { RoundProps } from '../view';
import { Place } from './badges';
import { byScore, byStanding, placesByScore, placesOf } from './ranking';

interface StandingRowProps {
  player: Player;
  settings: Settings;
  place?: number;
  won: boolean;
  note?: string;
  scored: boolean;
  setter: boolean;
}

function whyNoBoard({ player, settings, setter }: StandingRowProps): string {
  if (setter) return t('room.setter');
  // A bot sits out words of some lengths, so it can't be promised the next round.
  return player.bot ? t('room.sitsOut') : formatOf(settings).noBoardLabel();
}

/** Where people play hours apart, an unfinished board's tries would read as a result. */
function noteOn(board: Board, round: Round): string | undefined {
  if (formatOf(round.settings).playedAnyTime)
    return isOpen(board) ? t('room.status.playing') : undefined;
  return modeOf(round.settings).ranking.tieBreak?.(board, round);
}

const StandingRow = memo((props: StandingRowProps) => {
  const { player, settings, place, won, note, scored } = props;
  return (
    <li>
      <Place place={place} won={won} />
      <Name player={player} />
      <span class="tally">
        {player.board ? modeOf(settings).boards.tally(player.board, settings) : whyNoBoard(props)}
        {note && <small>{note}</small>}
      </span>
      {player.gained !== undefined && <span class="gained">+{player.gained}</span>}
      {scored && <b class="score">{t('room.points', { n: player.score })}</b>}
    </li>
  );
});

interface StandingsProps extends RoundProps {
  /** Orders by total points, and not by this round. */
  totals?: boolean;
  most?: number;
}

export function Standings({ view, round, totals, most }: StandingsProps) {
  const { players, racers } = view;
  const leaders = totals ? byScore(players) : [];
  const inRound = byStanding(racers);
  const ordered = new Set<Player>([...leaders.map(({ player }) => player), ...inRound, ...players]);
  const places = totals ? placesByScore(players) : placesOf(racers);
  const scored = players.some((player) => player.score > 0);
  return (
    <section class="standings stack tight" aria-label={t('room.standings')}>
      <div class="row spread">
        <h2>{t('room.standings')}</h2>
        <WatcherCount count={view.room.watching} />
      </div>
      <TeamBars view={view} />
      {scored && (
        <p class="column-names">
          <span>{t('room.thisRound')}</span>
          <span class="score">{t('room.total')}</span>
        </p>
      )}
      <ol>
        {[...ordered].slice(0, most).map((player) => (
          <StandingRow
            key={player.id}
            player={player}
            settings={round.settings}
            place={places.get(player.id)}
            won={totals || player.board?.rank !== undefined}
            note={player.board && noteOn(player.board, round)}
            scored={scored}
            setter={player.id === round.setter}
          />
        ))}
      </ol>
    </section>
  );
}
