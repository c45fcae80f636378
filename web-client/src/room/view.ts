import { useState } from 'preact/hooks';
import type { RoomConnection } from '../connection/roomConnection';
import type { Player, Racer } from '../modes/props';
import type { Room, Round } from '../protocol/room';
import { isRacer, playersOf } from './players';

/** A room, with what the page works out about it for one viewer. */
export interface View {
  room: Room;
  players: Player[];
  racers: Racer[];
  /** The viewer's seat, unless they have left it. */
  me?: Player;
  /** The viewer runs the game, as the owner or as a stand-in. */
  hosting: boolean;
  /** Only the owner has the list, the report, the next class and the giving of seats. */
  owning: boolean;
  /** Present while today's word and the guesses at it are hidden, from a viewer who has not played. */
  showSpoilers?(): void;
  /** Present after `showSpoilers`, to undo it. */
  hideSpoilers?(): void;
}

/** The view of a guest who can send commands. */
export interface LiveView extends View {
  connection: RoomConnection;
  /** The key of the invitation that this guest was given, if any. */
  invitation?: string;
}

export interface RoundProps<V = View> {
  view: V;
  round: Round;
}

/** `showsToday` is for a screen that has been told to cover nothing. */
export function useView(room: Room, viewer: string | undefined, showsToday = false): View {
  const [uncovered, setUncovered] = useState<number>();
  const { round, seats } = room;
  const played = seats.some(
    ({ id, audience, board }) => board && viewer && (audience || id === viewer),
  );
  const spoils = round?.daily !== undefined && !played && !showsToday;
  const covered = spoils && uncovered !== round.number;
  const players = playersOf(room, viewer, covered);
  return {
    room,
    players,
    racers: players.filter(isRacer),
    me: players.find((player) => player.me && !player.left),
    hosting: room.host === viewer || room.owner === viewer,
    owning: room.owner === viewer,
    showSpoilers: covered ? () => setUncovered(round.number) : undefined,
    hideSpoilers: spoils && !covered ? () => setUncovered(undefined) : undefined,
  };
}

export function seated({ players }: View): Player[] {
  return players.filter((player) => !player.left);
}

/** Whether the room has a person besides the viewer: in a seat, as its host, or watching. */
export function hasCompany(view: View): boolean {
  const { room } = view;
  const people = seated(view).filter(({ bot, audience }) => !bot && !audience);
  const known = new Set([...people.map(({ id }) => id), room.host]);
  return known.size + room.watching > 1;
}
