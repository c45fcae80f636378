import { t } from '../i18n/texts';
import { audienceOf, isOpen } from '../protocol/room';
import { seated, type View } from '../room/view';

/** What somebody who scans the code now can do. */
export function scanPrompt(view: View): string {
  const { seating, maxPlayers } = view.room.settings;
  if (isOpen(audienceOf(view.racers)?.board)) return t('screen.scanToVote');
  if (seating === 'open' && seated(view).length < maxPlayers) return t('screen.scanToPlay');
  return audienceOf(seated(view)) ? t('screen.scanToVote') : t('screen.scanToWatch');
}
