import { isEvent, type RoomEvent, type RoomMessage, type Snapshot } from './messages';
import type { Room, Round, Seat } from './room';

/** The fields of a message that tell its story, and are no part of the room. */
const STORY = ['type', 'at', 'by', 'reason', 'gone'];

/** Whatever else it has is a part of the room, so a mode's own parts need no mention here. */
function partsOf<Message extends object>(message: Message): Message {
  const parts = Object.entries(message).filter(([name]) => !STORY.includes(name));
  return Object.fromEntries(parts) as Message;
}

export function roomOf(snapshot: Snapshot): Room {
  return { online: [], watching: 0, ...partsOf(snapshot) };
}

/** Replaces the parts that a message carries. The others keep their identity, and so don't redraw. */
export function fold(room: Room, message: RoomMessage): Room {
  if (message.type === 'snapshot') return roomOf(message);
  if (message.type === 'presence') return { ...room, online: message.online };
  if (message.type === 'watching') return { ...room, watching: message.watching };
  if (message.type === 'votes') return { ...room, votes: message };
  if (!isEvent(message)) return room;
  return {
    ...room,
    ...partsOf(message),
    round: message.round ? foldRound(room.round, message.round) : room.round,
    seats: foldSeats(room.seats, message),
  };
}

/** A round's settings never change, and every board is drawn from them. */
function foldRound(before: Round | undefined, after: Round): Round {
  if (before?.number !== after.number) return after;
  return { ...after, settings: before.settings };
}

function foldSeats(before: Seat[], { seats = [], gone = [] }: RoomEvent): Seat[] {
  const byId = new Map([...before, ...seats].map((seat) => [seat.id, seat]));
  for (const id of gone) byId.delete(id);
  return [...byId.values()];
}
