import { t } from '../../../i18n/texts';
import type { Puzzle, WordAnswer } from '../state';
import { WordRow } from './Row';
import './solution.css';

/** The word as tiles, as it is written where that differs, and with its meaning if it has one. */
export function Solution({
  solution,
  spelling,
  meaning,
  puzzle,
}: WordAnswer & { puzzle?: Puzzle }) {
  return (
    <div
      class="word-solution"
      style={{ '--meaning-length': meaning?.length, '--spelling-length': spelling?.length }}
    >
      {spelling && (
        <b class="solution-spelling" lang={puzzle?.language} translate={false} aria-hidden="true">
          {spelling}
        </b>
      )}
      <WordRow
        move={solution}
        puzzle={puzzle}
        result={'C'.repeat(solution.length)}
        label={t('wordle.theWord', { word: spelling ?? solution })}
      />
      {meaning && (
        <p class="meaning" dir="auto" translate={false}>
          {meaning}
        </p>
      )}
    </div>
  );
}
