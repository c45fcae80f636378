import { fold, roomOf } from '../protocol/fold';
import type { RoomEvent, Snapshot } from '../protocol/messages';
import { type Room, withEveryoneOnline } from '../protocol/room';

export interface Frame {
  room: Room;
  at: number;
}

const SHORTEST_GAP_MILLIS = 350;
/** Nobody wants to sit through a player's thinking, or a club's whole day. */
const LONGEST_GAP_MILLIS = 1500;

/** The room after each event of a round. */
export function framesOf([first, ...events]: [Snapshot, ...RoomEvent[]]): Frame[] {
  let frame = { room: roomOf(first), at: first.at };
  const frames = [frame];
  for (const event of events) {
    frame = { room: fold(frame.room, event), at: event.at };
    frames.push(frame);
  }
  return frames.map(({ room, at }) => ({ at, room: withEveryoneOnline(room) }));
}

/** How long a frame stays up at normal speed. The shortest gap shrinks with the number of players. */
export function frameMillis(frames: Frame[], index: number): number {
  const [frame, next] = [frames[index], frames[index + 1]];
  if (!frame || !next) return 0;
  const shortest = SHORTEST_GAP_MILLIS / Math.max(1, frame.room.seats.length / 4);
  return Math.min(Math.max(next.at - frame.at, shortest), LONGEST_GAP_MILLIS);
}
