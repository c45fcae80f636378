import type { Board } from '../protocol/room';
import type { BoardStatus } from '../protocol/vocabulary';
import { saved } from '../state/saved';

/** How far a board has come. Both are needed, since a board can start afresh on its next puzzle. */
interface Place {
  moves: number;
  tries: number;
}

export interface WaitingMove {
  /** The command's id. It is kept, so that a resend after a reload takes effect once. */
  id: string;
  move: string;
  written?: string;
  round: number;
  /** Where a typed move belongs on the board. One that waits behind another gets it when that is settled. */
  place?: Place;
  /** Set for a move that was one press, and not typed: when, and the status that it needs. */
  tap?: { at: number; needs: BoardStatus };
  /** Set once it is sent: the board and the turn that it was meant for. */
  sent?: { version: number; turnEndsAt?: number };
}

export function placeOf(board: Board | undefined): Place | undefined {
  return board && { moves: board.moves.length, tries: board.tries };
}

/** Whether the board is as it was when the move was typed, apart from the moves that waited before it. */
export function fits({ place }: WaitingMove, board: Board): boolean {
  return !place || (place.moves === board.moves.length && place.tries === board.tries);
}

/** Whether another tab has played the same move in the same place. */
export function isOnBoard({ place, move }: WaitingMove, board: Board | undefined): boolean {
  return (
    !!place &&
    !!board &&
    board.moves[place.moves]?.move === move &&
    board.tries - board.moves.length === place.tries - place.moves
  );
}

/** The moves behind one that is settled. The next belongs after it if it was played, and otherwise in its place. */
export function after(
  { place, round }: WaitingMove,
  played: boolean,
  rest: WaitingMove[],
): WaitingMove[] {
  const [next, ...later] = rest;
  if (!place || !next || next.tap || next.round !== round) return rest;
  const step = Number(played);
  return [{ ...next, place: { moves: place.moves + step, tries: place.tries + step } }, ...later];
}

const MOST_ROOMS = 20;

/** The typed moves that wait in any tab, by room, so that closing a tab loses none. */
const unsent = saved<Record<string, WaitingMove[]>>('unsent', {});

export function roomsWithUnsentMoves(): string[] {
  return Object.keys(unsent.read());
}

export function unsentMoves(code: string): WaitingMove[] {
  return unsent.read()[code] ?? [];
}

export function forgetUnsentMoves(code: string): void {
  replaceUnsentMoves(code, unsentMoves(code), []);
}

/** Replaces one tab's moves, and leaves those of other tabs. */
export function replaceUnsentMoves(code: string, before: WaitingMove[], now: WaitingMove[]): void {
  const { [code]: all = [], ...otherRooms } = unsent.read();
  const ofOtherTabs = all.filter(({ id }) => !before.some((own) => own.id === id));
  const moves = [...ofOtherTabs, ...now.filter(({ tap }) => !tap)];
  const rooms = Object.entries(moves.length > 0 ? { ...otherRooms, [code]: moves } : otherRooms);
  unsent.write(Object.fromEntries(rooms.slice(-MOST_ROOMS)));
}
