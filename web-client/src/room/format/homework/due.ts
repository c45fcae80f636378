import { addDays, DAY_MILLIS, dateIn } from '../../../i18n/format';
import type { Round, Settings } from '../../../protocol/room';

type Terms = Pick<Settings, 'days' | 'dueTime' | 'zone'>;

export const END_OF_DAY = '23:59';

/** Each half hour from 07:00, and the day's last minute. */
export const DUE_TIMES = [
  ...Array.from({ length: 34 }, (_, n) =>
    new Date((14 + n) * 1_800_000).toISOString().slice(11, 16),
  ),
  END_OF_DAY,
];

/** When the clock shows this date and time. One that it skips or repeats takes the earlier offset. */
function momentIn(clock: Intl.DateTimeFormat, date: string, time: string): number {
  const reading = Date.parse(`${date}T${time}Z`);
  const readingAt = (moment: number) => Date.parse(`${clock.format(moment).replace(' ', 'T')}Z`);
  const byOffsetAt = (moment: number) => reading - (readingAt(moment) - moment);
  const before = byOffsetAt(reading - DAY_MILLIS);
  if (readingAt(before) === reading) return before;
  const after = byOffsetAt(reading + DAY_MILLIS);
  return readingAt(after) === reading ? after : before;
}

/**
 * Foretells the deadline that the server would set after a change of the terms. A running round
 * keeps any time that an outage has added.
 */
export function deadlines(
  terms: Terms,
  round: Pick<Round, 'startsAt' | 'endsAt'> | undefined,
  now: number,
): (change: Partial<Omit<Terms, 'zone'>>) => number {
  const opened = round?.startsAt ?? now;
  const style = { dateStyle: 'short', timeStyle: 'short', timeZone: terms.zone } as const;
  const clock = new Intl.DateTimeFormat('sv', style);
  const firstDay = dateIn(terms.zone, opened);
  const due = ({ days, dueTime }: Terms) =>
    dueTime ? momentIn(clock, addDays(firstDay, days), dueTime) : opened + days * DAY_MILLIS;
  const added = round?.endsAt ? round.endsAt - due(terms) : 0;
  return (change) => due({ ...terms, ...change }) + added;
}
