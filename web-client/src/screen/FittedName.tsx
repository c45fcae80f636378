import type { Player } from '../modes/props';
import { TeamMark } from '../room/teams/TeamMark';
import { Avatar } from '../ui/avatar/Avatar';
import { classes } from '../ui/classes';
import { nameWidth, widestWord } from '../ui/nameWidth';
import './fittedName.css';

/** A name that is never cut: it shrinks to the least size that a room can read, and then wraps. */
export function FittedName({ player }: { player: Player }) {
  const ems = nameWidth(player.name);
  const wrapped = Math.max(widestWord(player.name), ems * 0.62);
  return (
    <span class={classes('name fitted', (player.away || player.left) && 'away')}>
      <Avatar look={player.look} bot={player.bot} />
      {player.team && <TeamMark team={player.team} />}
      <span>
        <bdi
          translate={false}
          style={{ '--ems': ems.toFixed(1), '--wrapped-ems': wrapped.toFixed(1) }}
        >
          {player.name}
        </bdi>
      </span>
    </span>
  );
}
