import { t } from '../../../i18n/texts';
import type { WordAnswer } from '../state';
import { WordRow } from './Row';
import './solution.css';

/** The word as tiles, with its syllables if it is Korean, and its meaning if it has one. */
export function Solution({ solution, spelling, meaning }: WordAnswer) {
  return (
    <div class="word-solution" style={{ '--meaning-length': meaning?.length }}>
      {spelling && (
        <b class="solution-spelling" lang="ko" translate={false} aria-hidden="true">
          {spelling}
        </b>
      )}
      <WordRow
        move={solution}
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
