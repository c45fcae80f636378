import { deviceZone, formatDate, formatZone, joinFacts } from '../i18n/format';
import type { Room, Round } from '../protocol/room';
import { formatOf } from './format/catalogue';

/** Which round this is: its number in its class, and for a daily puzzle the date, with any foreign zone. */
export function roundLabel(round: Round, { firstRound }: Room): string {
  const { daily, settings } = round;
  const zone = settings.zone === deviceZone() ? '' : ` (${formatZone(settings.zone)})`;
  const day = daily && formatDate(daily.date) + zone;
  return joinFacts([
    formatOf(settings).roundName?.({ ...round, number: round.number - firstRound + 1 }),
    day,
  ]);
}
