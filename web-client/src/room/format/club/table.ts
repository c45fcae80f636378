import { addDays } from '../../../i18n/format';
import type { Player } from '../../../modes/props';
import type { DayResult } from '../../../protocol/room';

/** The six days before a date, latest first. With that date they make a week. */
export function daysBefore(date: string): string[] {
  return [-1, -2, -3, -4, -5, -6].map((days) => addDays(date, days));
}

export function resultOn({ record }: Pick<Player, 'record'>, date: string): DayResult | undefined {
  return record?.recent?.find((result) => result.date === date);
}

/** Those who solved that day's word in the fewest tries. */
export function winnersOn<T extends Pick<Player, 'record'>>(members: T[], date: string) {
  const tries = Math.min(...members.map((member) => resultOn(member, date)?.tries ?? Infinity));
  return { tries, winners: members.filter((member) => resultOn(member, date)?.tries === tries) };
}

/** Today's solvers first, then whoever has played today, and each group by its record. */
export function inTableOrder<T extends Pick<Player, 'record' | 'board'>>(members: T[]): T[] {
  const last = Number.MAX_SAFE_INTEGER;
  const played = ({ board }: T) => Number(!!board?.moves.length);
  return [...members].sort(
    (a, b) =>
      (a.board?.rank ?? last) - (b.board?.rank ?? last) ||
      played(b) - played(a) ||
      (b.record?.wins ?? 0) - (a.record?.wins ?? 0) ||
      (a.record?.meanTries ?? 0) - (b.record?.meanTries ?? 0),
  );
}
