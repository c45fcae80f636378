import { t } from '../../../i18n/texts';
import { classes } from '../../../ui/classes';
import type { WordBoard } from '../state';
import './several.css';

/** The word before the current one. Its line is there from the start, so that the board never jumps. */
export function LastAnswer({ board: { word, past = [] } }: { board: WordBoard }) {
  if (!word) return null;
  const last = past.at(-1);
  return (
    <p
      key={past.length}
      class={classes('last-answer', last && (last.solved ? 'solved' : 'missed'))}
    >
      {last && (
        <span>
          {t(last.solved ? 'wordle.several.solved' : 'wordle.several.missed')}{' '}
          <b translate={false}>{last.spelling ?? last.solution}</b>
          {last.meaning && ' · '}
          {last.meaning && <bdi translate={false}>{last.meaning}</bdi>}
        </span>
      )}
    </p>
  );
}
