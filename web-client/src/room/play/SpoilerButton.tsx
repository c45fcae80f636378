import { t } from '../../i18n/texts';
import { Button } from '../../ui/Button';
import type { RoundProps } from '../view';

/** Shows, or hides again, what would spoil a daily word. Absent while there is nothing to hide. */
export function SpoilerButton({ view }: Pick<RoundProps, 'view'>) {
  const { round, seats } = view.room;
  const toggle = view.showSpoilers ?? view.hideSpoilers;
  const anyGuess = seats.some(({ board }) => board?.moves.some(({ move }) => move));
  if (!toggle || !round || !(round.solution || anyGuess)) return null;
  const [show, hide] = round.solution
    ? [t('play.showWord'), t('play.hideWord')]
    : [t('play.showGuesses'), t('play.hideGuesses')];
  return (
    <Button icon="eye" onClick={toggle}>
      {view.showSpoilers ? show : hide}
    </Button>
  );
}
