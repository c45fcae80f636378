import type { Player } from '../../games/game';
import { formatNumber } from '../../i18n/format';
import { text as roomText } from '../text';
import type { TeamScore } from './scores';
import { TeamMark } from './TeamMark';
import { text } from './text';

export function TeamPodium({ teams }: { teams: TeamScore<Player>[] }) {
  return (
    <ol class="podium team-podium">
      {teams.slice(0, 3).map(({ team, place, mean }) => (
        <li key={team} class={`place-${place}`}>
          <span aria-hidden="true">
            <TeamMark team={team} />
          </span>
          <bdi>{text.name(team)}</bdi>
          <div>
            <b>{roomText.place(place)}</b>
            {text.points(formatNumber(mean, 1))}
          </div>
        </li>
      ))}
    </ol>
  );
}
