import { serverNow } from '../../../connection/clock';
import { DAY_MILLIS, dateIn } from '../../../i18n/format';
import type { Round } from '../../../protocol/room';

/** The round ends on the stroke of midnight, which this device may see a little early. */
const CLOCK_SLACK_MILLIS = 5000;

export function today(zone: string): string {
  return dateIn(zone, serverNow() + CLOCK_SLACK_MILLIS);
}

export function dateOf(round: Round): string {
  return round.daily?.date ?? dateIn(round.settings.zone, round.startsAt);
}

/** A day has a round only once a member comes, so the latest round can be any number of days old. */
export function daysSince(round: Round, zone: string): number {
  if (round.state === 'playing') return 0;
  return (Date.parse(today(zone)) - Date.parse(dateOf(round))) / DAY_MILLIS;
}
