import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import type { Player } from '../modes/props';
import type { Round } from '../protocol/room';
import { Place } from '../room/standings/badges';
import { placesByScore, placesOf } from '../room/standings/ranking';
import { seated, type View } from '../room/view';
import { classes } from '../ui/classes';
import { FittedName } from './FittedName';
import { Paged } from './Paged';
import './leaderboard.css';

const FEW = 4;

interface LeaderboardProps {
  view: View;
  round?: Round;
}

function stateOf({ id, board }: Player, round: Round | undefined): string | undefined {
  if (!round) return undefined;
  if (board) return modeOf(round.settings).boards.tally(board, round.settings);
  return id === round.setter ? t('room.setter') : undefined;
}

/**
 * Everybody's place, in as many pages as it takes: in the round while it runs, and otherwise by
 * total points. It shows only the figure that it is ordered by.
 */
export function Leaderboard({ view, round }: LeaderboardProps) {
  const byId = new Map(view.players.map((player) => [player.id, player]));
  const totals = round?.state !== 'playing' && view.players.some(({ score }) => score > 0);
  const places = totals ? placesByScore(view.players) : placesOf(view.racers);
  const placed = [...places.keys()].flatMap((id) => byId.get(id) ?? []);
  return (
    <Paged
      class={classes('leaderboard', byId.size <= FEW && 'few')}
      items={[...new Set([...placed, ...seated(view)])]}
    >
      {(player) => (
        <li key={player.id}>
          <Place place={places.get(player.id)} won={totals || player.board?.rank !== undefined} />
          <FittedName player={player} />
          {player.gained !== undefined && <span class="gained">+{player.gained}</span>}
          <span class="leaderboard-state">
            {totals ? <b>{t('room.points', { n: player.score })}</b> : stateOf(player, round)}
          </span>
        </li>
      )}
    </Paged>
  );
}
