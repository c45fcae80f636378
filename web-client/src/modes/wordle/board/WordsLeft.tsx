import { t } from '../../../i18n/texts';
import { isOpen } from '../../../protocol/room';
import type { WordBoard } from '../state';
import './wordsLeft.css';

/** More than any bundled list has. */
const MOST_WORDS = 2500;

/** How close a board is, as a bar. A guess divides the words left, so the scale is logarithmic. */
export function WordsLeft({ board }: { board: WordBoard }) {
  const { wordsLeft } = board;
  if (wordsLeft === undefined) return null;
  const closeness = 1 - Math.log(Math.max(1, wordsLeft)) / Math.log(MOST_WORDS);
  const label = wordsLeft ? t('wordle.wordsLeft', { n: wordsLeft }) : t('wordle.noneListed');
  return (
    <span
      class="board-footer words-left"
      style={{ '--closeness': isOpen(board) ? Math.max(0, closeness) : 0 }}
    >
      {isOpen(board) && label}
    </span>
  );
}
