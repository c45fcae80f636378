import { t } from '../../i18n/texts';
import { findGame } from '../../modes/catalogue';
import { audienceOf } from '../../protocol/room';
import type { RoundProps } from '../view';

/** What the audience was looking for, once a round in which it had a solution of its own is over. */
export function AudienceSolution({ view, round, class: look }: RoundProps & { class: string }) {
  const board = audienceOf(view.racers)?.board;
  if (!board?.solution) return null;
  const read = findGame(round.settings.game)?.readSolution?.({
    ...board,
    solution: board.solution,
  });
  return (
    <p class={look}>
      {t('audience.ownSolution', { solution: (read?.written ?? board.solution).toUpperCase() })}
    </p>
  );
}
