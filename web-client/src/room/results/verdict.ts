import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Player, Racer } from '../../modes/props';
import type { Round } from '../../protocol/room';
import { formatOf } from '../format/catalogue';
import { byScore, type Placed, solvers } from '../standings/ranking';
import { type TeamScore, teamPlaces } from '../teams/scores';
import type { View } from '../view';

export interface Verdict {
  headline: string;
  /** Whether the places are by the totals, and not by this round. */
  final: boolean;
  places: Placed<Player>[];
  /** The teams' places, where the totals are final. */
  teams: TeamScore<Player>[];
  /** Which team is ahead, until then. */
  lead?: string;
}

function headlineOf(winners: Player[], round: Round, owner: string, alone?: Racer): string {
  const { pages, ranking } = modeOf(round.settings);
  const [first, second] = winners;
  if (alone) return alone.board.status === 'solved' ? t('play.own.solved') : t('play.own.failed');
  if (!first) return pages?.outcome(round, owner) ?? t(ranking.nobodyWon ?? 'results.nobody');
  if (winners.length > 2) return t('results.tieOfMany', { n: winners.length });
  if (second) return t('results.tie', { first: first.name, second: second.name });
  return first.me ? t('results.youWin') : t('results.wins', { name: first.name });
}

function teamNewsOf(teams: TeamScore<Player>[], final: boolean): string | undefined {
  const [first, ...level] = teams.filter(({ place }) => place === 1);
  if (!first) return undefined;
  if (level.length > 0) return final ? t('teams.tie', { n: level.length + 1 }) : t('teams.level');
  return t(final ? 'teams.wins' : 'teams.leads', { team: t('teams.name', { team: first.team }) });
}

export function verdictOf({ room, players, racers }: View, round: Round): Verdict {
  const playedOut =
    !round.series && players.length > 1 && modeOf(round.settings).preparation?.playedOut(room);
  const final = playedOut || formatOf(round.settings).isFinal(round);
  const places = final ? byScore(players) : solvers(racers);
  const winners = places.filter(({ place }) => place === 1).map(({ player }) => player);
  // The totals are everybody's, even if only one had a board in the last round.
  const alone = (final ? players : racers).length === 1 ? racers.find(({ me }) => me) : undefined;
  const teams = teamPlaces(players);
  const teamNews = teamNewsOf(teams, final);
  return {
    headline: (final && teamNews) || headlineOf(winners, round, room.owner, alone),
    final,
    places,
    teams: final ? teams : [],
    lead: final ? undefined : teamNews,
  };
}
