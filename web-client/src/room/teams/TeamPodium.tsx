import { formatNumber } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { Player } from '../../modes/props';
import type { TeamScore } from './scores';
import { TeamMark } from './TeamMark';

export function TeamPodium({ teams }: { teams: TeamScore<Player>[] }) {
  return (
    <ol class="podium team-podium">
      {teams.slice(0, 3).map(({ team, place, mean }) => (
        <li key={team} class={`place-${place}`}>
          <span aria-hidden="true">
            <TeamMark team={team} />
          </span>
          <bdi>{t('teams.name', { team })}</bdi>
          <div>
            <b>{t('room.place', { place })}</b>
            {t('teams.points', { mean: formatNumber(mean, 1) })}
          </div>
        </li>
      ))}
    </ol>
  );
}
