import { joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { RACE } from '../../modes/paces';
import type { Round } from '../../protocol/room';

export const MEDALS = ['🥇', '🥈', '🥉'];

/** The first line of whatever is shared about a round. */
export function shareTitle({ settings, daily }: Round): string {
  const mode = modeOf(settings);
  return joinFacts([
    'Tilerace',
    t(mode.game.name),
    mode.pace.id !== RACE.id && t(mode.pace.name),
    mode.game.variant?.(settings),
    daily && `#${daily.day}`,
  ]);
}
