import { formatNumber } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { Player } from '../../modes/props';
import { LAST_STEP } from '../standings/ranking';
import type { TeamScore } from './scores';
import { TeamMark } from './TeamMark';

export function TeamPodium({ teams }: { teams: TeamScore<Player>[] }) {
  return (
    <ol class="podium steps team-podium">
      {teams
        .filter(({ place }) => place <= LAST_STEP)
        .map(({ team, place, mean }) => (
          <li key={team} class={`place-${place}`}>
            <span aria-hidden="true">
              <TeamMark team={team} />
            </span>
            <p class="podium-names">{t('teams.name', { team })}</p>
            <div>
              <b>{t('room.place', { place })}</b>
              {t('teams.points', { mean: formatNumber(mean, 1) })}
            </div>
          </li>
        ))}
    </ol>
  );
}
