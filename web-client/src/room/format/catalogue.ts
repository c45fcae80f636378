import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Settings } from '../../protocol/room';
import { challenge } from './challenge/challenge';
import { club } from './club/club';
import type { FormatSettings, RoomFormat } from './format';
import { homework } from './homework/homework';
import { gameNight } from './night/gameNight';
import { series } from './series';
import { singleRounds } from './singleRounds';

/** A room has the first of these that matches its settings. */
export const formats: RoomFormat[] = [club, homework, challenge, gameNight, series, singleRounds];

export function formatOf(settings: FormatSettings): RoomFormat {
  return formats.find((format) => format.matches(settings)) ?? singleRounds;
}

/** What a room plays, in a word or two. */
export function headingOf(settings: Settings): string {
  return formatOf(settings).heading?.() ?? t(modeOf(settings).game.name);
}
