import { challenge } from './challenge/challenge';
import { club } from './club/club';
import type { FormatSettings, RoomFormat } from './format';
import { series } from './series';
import { singleRounds } from './singleRounds';

/** A room has the first of these that matches its settings. */
export const formats: RoomFormat[] = [club, challenge, series, singleRounds];

export function formatOf(settings: FormatSettings): RoomFormat {
  return formats.find((format) => format.matches(settings)) ?? singleRounds;
}
