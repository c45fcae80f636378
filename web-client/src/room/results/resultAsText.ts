import { formatNumber, joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Round } from '../../protocol/room';
import { headingOf } from '../format/catalogue';
import { LAST_STEP } from '../standings/ranking';
import type { View } from '../view';
import { MEDALS, shareTitle } from './shareTitle';
import { type Verdict, verdictOf } from './verdict';

function line(place: number, name: string, points: string): string {
  return joinFacts([`${MEDALS[place - 1] ?? t('room.place', { place })} ${name}`, points]);
}

/** Any teams, and then the podium, with the viewer's own place if that is lower. */
function totalsAsText({ teams, places }: Verdict, { settings }: Round): string[] {
  const ofTeams = teams.map(({ place, team, mean }) =>
    line(place, t('teams.name', { team }), t('teams.points', { mean: formatNumber(mean, 1) })),
  );
  const ofPlayers = places
    .filter(({ place, player }) => place <= LAST_STEP || player.me)
    .map(({ place, player }) => line(place, player.name, t('room.points', { n: player.score })));
  const title = joinFacts(['Tilerace', headingOf(settings), t('results.final')]);
  return [title, ofTeams.join('\n'), ofPlayers.join('\n')];
}

/** The paragraphs that a player can paste into a chat. Some may be empty. */
export function resultAsText(view: View, round: Round): string[] | undefined {
  const { me } = view;
  const ofSeveral = round.state === 'over' && (round.series?.of ?? 0) > 1;
  const verdict = ofSeveral ? verdictOf(view, round) : undefined;
  if (me && verdict?.final && verdict.places.length > 0) return totalsAsText(verdict, round);
  if (!me?.board) return undefined;
  const { tally, shareText } = modeOf(round.settings).boards;
  const days = round.settings.club ? (me.record?.streak ?? 0) : 0;
  return [
    joinFacts([shareTitle(round), tally(me.board, round.settings)]),
    shareText(me.board, round),
    days > 1 ? `🔥 ${t('today.streak', { days })}` : '',
  ];
}
