import type { Player } from '../games/game';
import { Avatar } from '../ui/Avatar';
import { classes } from '../ui/classes';
import { TeamMark } from './teams/TeamMark';
import { text } from './text';

export function Name({ player }: { player: Player }) {
  return (
    <span class={classes('name', (player.away || player.left) && 'away')}>
      <Avatar look={player.look} bot={player.bot} />
      {player.team && <TeamMark team={player.team} />}
      <bdi class="clipped" translate={false}>
        {player.name}
      </bdi>
      {player.me && <small>({text.you})</small>}
    </span>
  );
}
