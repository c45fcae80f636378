import type { Player } from '../modes/props';
import { TeamMark } from '../room/teams/TeamMark';
import { Avatar } from '../ui/avatar/Avatar';
import { classes } from '../ui/classes';
import './fittedName.css';

/** About how many ems wide a name is. One that is wider after all takes a second line. */
function widthOf(name: string): number {
  const width = (character: string) => {
    if (/[^ -ɏ]|[MWmw@]/.test(character)) return 1;
    return /[A-Z]/.test(character) ? 0.72 : 0.56;
  };
  return [...name].reduce((sum, character) => sum + width(character), 0);
}

/** A name that is never cut: it shrinks to the least size that a room can read, and then wraps. */
export function FittedName({ player }: { player: Player }) {
  return (
    <span class={classes('name fitted', (player.away || player.left) && 'away')}>
      <Avatar look={player.look} bot={player.bot} />
      {player.team && <TeamMark team={player.team} />}
      <span>
        <bdi translate={false} style={{ '--ems': widthOf(player.name).toFixed(1) }}>
          {player.name}
        </bdi>
      </span>
    </span>
  );
}
