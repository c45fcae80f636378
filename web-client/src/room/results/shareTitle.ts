import { gameOf } from '../../games/catalogue';
import { joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { Round } from '../../protocol/room';

/** The first line of whatever is shared about a round. */
export function shareTitle({ settings, daily }: Round): string {
  const game = gameOf(settings);
  return joinFacts(['Tilerace', t(game.name), game.variant?.(settings), daily && `#${daily.day}`]);
}
