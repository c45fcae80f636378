import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { hasMoved } from '../../protocol/room';
import { formatOf } from '../format/catalogue';
import type { RoundProps } from '../view';
import { Explanation } from './Explanation';
import { hasMet } from './met';

/**
 * For a player who has a board without having passed an explanation. The clock may be running, so
 * it takes no tap or key for itself, and goes with the first.
 */
export function FirstTime({ view, round }: RoundProps) {
  const mode = modeOf(round.settings);
  const alone = view.racers.length === 1 || formatOf(round.settings).playedAnyTime;
  const usual = alone && mode.pace.takesLatecomers ? mode.game.intro : mode.intro;
  // A pupil who opens with any word, as in the usual game, would lose the mark for a right first try.
  const marked =
    mode.pace.uses.includes('rankBy') &&
    mode.vocabulary?.playsList(round.settings) &&
    mode.preparation?.hintOf(round, view.me?.board);
  const intro: typeof usual = marked
    ? { ...usual, explanation: [usual.explanation[0], 'study.firstTry'] }
    : usual;
  const board = view.me?.board;
  const [shown, setShown] = useState(() => !hasMet(intro) && board && !hasMoved(board));
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => setShown(false), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (!shown) return null;
  return (
    <section class="card first-time" aria-label={t('room.help')}>
      <Explanation intro={intro} />
    </section>
  );
}
