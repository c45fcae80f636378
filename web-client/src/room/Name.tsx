import { t } from '../i18n/texts';
import type { Player } from '../modes/props';
import { Avatar } from '../ui/avatar/Avatar';
import { classes } from '../ui/classes';
import { TeamMark } from './teams/TeamMark';

export function Name({ player }: { player: Player }) {
  return (
    <span class={classes('name', (player.away || player.left) && 'away')}>
      <Avatar look={player.look} bot={player.bot} />
      {player.team && <TeamMark team={player.team} />}
      <bdi class="clipped" translate={false}>
        {player.name}
      </bdi>
      {player.me && <small>({t('room.you')})</small>}
    </span>
  );
}
