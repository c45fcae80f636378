import type { Room } from '../../protocol/room';
import { saved } from '../../state/saved';
import { type FormatSettings, formatSettingsOf, isHomework } from '../format/format';
import { nameOf } from '../players';

/** A room that this device has been in, for the home page's list. */
export interface Visit extends FormatSettings {
  code: string;
  game: string;
  names: string[];
}

/** More than the home page shows, since it leaves out the rooms that have lists of their own. */
const KEPT = 20;
const visits = saved<Visit[]>('visits', []);

export const recentVisits = visits.read;

export function rememberVisit({ code, settings, seats }: Room): void {
  // The next pupil on a shared tablet must not find the last one's name.
  const names = isHomework(settings) ? [] : seats.slice(0, 4).map(nameOf);
  const visit = { code, game: settings.game, ...formatSettingsOf(settings), names };
  const all = [visit, ...visits.read().filter((other) => other.code !== code)];
  visits.write(all.slice(0, KEPT));
}

export function forgetVisit(code: string): void {
  visits.write(visits.read().filter((visit) => visit.code !== code));
}
