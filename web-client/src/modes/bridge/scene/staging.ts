import { CROWD, isOpen } from '../../../protocol/room';
import type { RoundStage } from '../../features';
import type { BridgeBoard, BridgeRoom, BridgeSeat } from '../state';
import { hasFallen, laneOf } from '../walk';
import type { Script } from './script';

/** How long a finished walk stays in sight. */
export const FADE_AFTER_MILLIS = 2400;
/** In a crowd's race, a rival's result or a fade may wait this long for a redraw that comes anyway. */
const CROWD_SLACK_MILLIS = 300;

interface Suspense {
  until: number;
  /** The room before the step. */
  before: BridgeRoom;
  /** The seats of those who stepped, as they are shown meanwhile. */
  seats: Map<string, BridgeSeat>;
}

function tookStep(before: BridgeBoard, after: BridgeBoard): boolean {
  return after.tries === before.tries && after.moves.length === before.moves.length + 1;
}

/** The seat as it was, but standing on its new panel. */
function pendingSeat(
  seat: BridgeSeat,
  was: BridgeBoard,
  now: BridgeBoard,
  together: boolean,
): BridgeSeat {
  const { move, at = 0 } = now.moves.at(-1) ?? {};
  const picked = together ? { picked: true, pick: undefined } : {};
  return {
    ...seat,
    board: { ...was, ...picked, moves: [...was.moves, { move, at }], pending: true },
  };
}

const fadedSeats = new WeakMap<BridgeSeat, BridgeSeat>();

function fadedSeat(seat: BridgeSeat, board: BridgeBoard): BridgeSeat {
  const moves = board.moves.map(({ result, at }) => ({ result, at }));
  const faded = fadedSeats.get(seat) ?? { ...seat, board: { ...board, moves, faded: true } };
  fadedSeats.set(seat, faded);
  return faded;
}

/**
 * Decides what a page shows of one bridge round. It holds back the result of an unknown step, and
 * takes the panels out of a walk soon after its end. The scene, the boards, the standings and the
 * screen reader all read the result, so none can tell more, or sooner, than another.
 */
export class BridgeStaging implements RoundStage<BridgeRoom> {
  private last?: BridgeRoom;
  private suspenses: Suspense[] = [];
  /** The furthest step that each player has taken, and that anybody was seen to take. */
  private readonly furthest = new Map<string, number>();
  private furthestSeen = 0;
  /** When each finished walk fades, by player and try. */
  private readonly fades = new Map<string, number>();

  constructor(
    private readonly script: Script,
    private readonly viewer: string | undefined,
    private readonly replaying: boolean,
  ) {}

  show(room: BridgeRoom, now: number): { room: BridgeRoom; changesAt: number } {
    const first = !this.last;
    if (room !== this.last) this.notice(room, now);
    this.suspenses = this.suspenses.filter(({ until }) => until > now);
    const shown = this.withFades(this.withSuspense(room), first ? -Infinity : now, now);
    const crowded = room.round?.settings.pace === 'race' && room.seats.length > CROWD;
    const slack = crowded ? CROWD_SLACK_MILLIS : 0;
    const times = [
      ...this.suspenses.map(
        ({ until, seats }) => until + (seats.has(this.viewer ?? '') ? 0 : slack),
      ),
      ...[...this.fades.values()].filter((time) => time > now).map((time) => time + slack),
    ];
    return { room: shown, changesAt: Math.min(...times) };
  }

  private notice(room: BridgeRoom, now: number): void {
    const before = this.last ?? room;
    this.last = room;
    const settings = room.round?.settings ?? room.settings;
    const together = this.script.together(settings);
    const earlier = new Map(before.seats.map((seat) => [seat.id, seat]));
    const moved = room.seats.flatMap(({ id, board }) => {
      const seat = earlier.get(id);
      const same =
        seat?.board?.tries === board?.tries && seat?.board?.moves.length === board?.moves.length;
      return seat?.board && board && !same ? [{ seat, was: seat.board, board }] : [];
    });
    // Whoever moves on without waiting is not made to wait.
    const hurried = this.suspenses.filter(
      ({ until, seats }) =>
        until > now && moved.some(({ seat }) => settings.pace !== 'race' || seats.has(seat.id)),
    );
    this.suspenses = this.suspenses.filter((suspense) => !hurried.includes(suspense));
    const stepped = moved.filter(({ was, board }) => tookStep(was, board));
    const unknown = stepped.filter(
      ({ seat, board }) => this.script.commonWay || this.isUnknown(seat.id, board),
    );
    this.remember(room);
    if (unknown.length === 0 || hurried.length > 0) return;

    const boards = room.seats.filter(({ board }) => board);
    const playing = boards.some(({ id }) => id === this.viewer);
    const until = now + this.script.suspenseMillis(settings, boards.length, playing);
    const seats = (together ? stepped : unknown).map(
      ({ seat, was, board }) => [seat.id, pendingSeat(seat, was, board, together)] as const,
    );
    const groups = together ? [seats] : seats.map((one) => [one]);
    for (const group of groups) this.suspenses.push({ until, before, seats: new Map(group) });
  }

  private isUnknown(id: string, { moves, misses }: BridgeBoard): boolean {
    const known = laneOf(moves.at(-1)) ? this.furthestSeen : (this.furthest.get(id) ?? 0);
    return !misses && moves.length > known;
  }

  private remember({ seats }: BridgeRoom): void {
    for (const { id, board } of seats) {
      if (!board) continue;
      const steps = board.moves.length - (board.misses ? 1 : 0);
      this.furthest.set(id, Math.max(this.furthest.get(id) ?? 0, steps));
      if (laneOf(board.moves.at(-1))) this.furthestSeen = Math.max(this.furthestSeen, steps);
    }
  }

  private withSuspense(room: BridgeRoom): BridgeRoom {
    const [oldest] = this.suspenses;
    if (!oldest?.before.round) return room;
    const { round, seats } = oldest.before;
    // Whose turn it is, the pot and the end of the round would each give the result away.
    const frozen = round.settings.pace !== 'race' || room.round?.state === 'over';
    const shown = new Map([
      ...(frozen ? seats.map((seat) => [seat.id, seat] as const) : []),
      ...this.suspenses.flatMap((suspense) => [...suspense.seats]),
    ]);
    return {
      ...room,
      round: frozen ? { ...round, turnEndsAt: room.round?.turnEndsAt } : room.round,
      seats: room.seats.map((seat) => shown.get(seat.id) ?? seat),
    };
  }

  /** `seenAt` is long ago for walks that had ended before the page was opened. */
  private withFades(room: BridgeRoom, seenAt: number, now: number): BridgeRoom {
    const { round } = room;
    if (this.replaying || round?.state !== 'playing' || this.script.commonWay) return room;
    const seats = room.seats.map((seat) => {
      const { id, board } = seat;
      if (!board || (isOpen(board) && !hasFallen(board))) return seat;
      const walk = `${id} ${board.tries}`;
      const fadesAt = this.fades.get(walk) ?? seenAt + FADE_AFTER_MILLIS;
      this.fades.set(walk, fadesAt);
      return fadesAt <= now ? fadedSeat(seat, board) : seat;
    });
    return { ...room, seats };
  }
}
