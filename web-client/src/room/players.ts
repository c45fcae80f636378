import { language, t } from '../i18n/texts';
import type { Player, Racer } from '../modes/props';
import type { Board, Room, Seat } from '../protocol/room';

type Extras = Omit<Player, keyof Seat>;

const drawn = new WeakMap<Seat, { signature: string; player: Player }>();

function withoutMoves(board: Board): Board {
  return { ...board, moves: board.moves.map(({ result, at }) => ({ result, at })) };
}

/** The server names its bots, the audience and kicked players in English. */
export function nameOf({ name, bot, audience, kicked }: Seat): string {
  if (kicked) return t('room.removedPlayer');
  if (name === 'Deleted player') return t('room.deletedPlayer');
  if (audience) return name.replace(/^Audience\b/, t('audience.audience'));
  const number = bot && /^Bot (\d+)$/.exec(name)?.[1];
  return number ? t('room.bot', { n: number }) : name;
}

/** An unchanged seat gives the very same player, which is what lets its board skip a redraw. */
function playerOf(seat: Seat, extras: Extras, covered: boolean): Player {
  const signature = [...Object.values(extras), covered, language.value].join();
  const known = drawn.get(seat);
  if (known?.signature === signature) return known.player;
  const board = covered && seat.board ? withoutMoves(seat.board) : seat.board;
  const player = { ...seat, ...extras, name: nameOf(seat), board };
  drawn.set(seat, { signature, player });
  return player;
}

/** `covered` takes the moves out, leaving their results, so that a daily puzzle isn't spoiled. */
export function playersOf(room: Room, viewer: string | undefined, covered: boolean): Player[] {
  const online = new Set(room.online);
  return room.seats.map((seat, look) => {
    const me = seat.id === viewer;
    const away = !me && !seat.bot && !seat.audience && !online.has(seat.id);
    return playerOf(seat, { look, me, host: seat.id === room.host, away }, covered);
  });
}

export function isRacer(player: Player | undefined): player is Racer {
  return player?.board !== undefined;
}
