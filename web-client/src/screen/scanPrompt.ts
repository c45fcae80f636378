import { audienceOf, isOpen } from '../protocol/room';
import { seated, type View } from '../room/view';
import { text } from './text';

/** What somebody who scans the code now can do. */
export function scanPrompt(view: View): string {
  const { seating, maxPlayers } = view.room.settings;
  if (isOpen(audienceOf(view.racers)?.board)) return text.scanToVote;
  if (seating === 'open' && seated(view).length < maxPlayers) return text.scanToPlay;
  return audienceOf(seated(view)) ? text.scanToVote : text.scanToWatch;
}
