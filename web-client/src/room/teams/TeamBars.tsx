import { formatNumber } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { View } from '../view';
import { teamScores } from './scores';
import { TeamMark } from './TeamMark';

/** The bars keep their order, so that a change of lead is seen as one passing another. */
export function TeamBars({ view }: { view: View }) {
  const teams = teamScores(view.players, view.room.round);
  if (teams.length === 0) return null;
  const best = Math.max(1, ...teams.map(({ mean }) => mean));
  return (
    <ul class="team-bars" aria-label={t('teams.teams')}>
      {teams.map(({ team, mean }) => (
        <li key={team} class={`team-${team}`}>
          <span aria-hidden="true">
            <TeamMark team={team} />
          </span>
          <span>{t('teams.name', { team })}</span>
          <span class="team-bar" style={{ '--share': mean / best }} />
          <b>{formatNumber(mean, 1)}</b>
        </li>
      ))}
    </ul>
  );
}
