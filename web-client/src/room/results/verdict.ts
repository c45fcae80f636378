import { gameOf } from '../../games/catalogue';
import type { Player, Racer } from '../../games/game';
import type { Round } from '../../protocol/room';
import { formatOf } from '../format/catalogue';
import { text as playText } from '../play/text';
import { byScore, type Placed, solvers } from '../ranking';
import { type TeamScore, teamPlaces } from '../teams/scores';
import { text as teamText } from '../teams/text';
import type { View } from '../view';
import { text } from './text';

export interface Verdict {
  headline: string;
  /** Whether the places are by the totals, and not by this round. */
  final: boolean;
  places: Placed<Player>[];
  /** The teams' places, where the totals are final. */
  teams: TeamScore<Player>[];
}

function headlineOf(winners: Player[], { settings }: Round, alone?: Racer): string {
  const [first] = winners;
  if (alone) return alone.board.status === 'solved' ? playText.solved : playText.failed;
  if (!first) return settings.pace === 'survival' ? text.nobodyScored : text.nobody;
  if (winners.length > 2) return text.tieOfMany(winners.length);
  if (winners.length > 1) return text.tie(winners.map(({ name }) => name));
  return first.me ? text.youWin : text.wins(first.name);
}

function teamHeadlineOf(teams: TeamScore<Player>[]): string | undefined {
  const [first, ...level] = teams.filter(({ place }) => place === 1);
  if (!first) return undefined;
  return level.length > 0
    ? teamText.tie(level.length + 1)
    : teamText.wins(teamText.name(first.team));
}

export function verdictOf({ room, players, racers }: View, round: Round): Verdict {
  const playedOut = !round.series && players.length > 1 && gameOf(round.settings).playedOut?.(room);
  const final = playedOut || formatOf(round.settings).isFinal(round);
  const places = final ? byScore(players) : solvers(racers);
  const winners = places.filter(({ place }) => place === 1).map(({ player }) => player);
  const alone = racers.length === 1 ? racers.find(({ me }) => me) : undefined;
  const teams = final ? teamPlaces(players) : [];
  return {
    headline: teamHeadlineOf(teams) ?? headlineOf(winners, round, alone),
    final,
    places,
    teams,
  };
}
