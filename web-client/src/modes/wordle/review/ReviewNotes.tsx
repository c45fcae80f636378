import { formatNumber } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { classes } from '../../../ui/classes';
import { WordRow } from '../board/Row';
import { isWinning } from '../board/tiles';
import type { WordBoard } from '../state';
import { explainSkill, type GuessNote, scoresOf, stillPossible } from './guessNote';
import './notes.css';

function Gauge({ kind, value }: { kind: 'skill' | 'luck'; value: number }) {
  return (
    <span class={`gauge ${kind}`}>
      {t(`wordle.gauge.${kind}`)} <b>{Math.round(value)}</b>
      <i style={{ '--value': `${value}%` }} />
    </span>
  );
}

export function ReviewNotes({ notes, board }: { notes: GuessNote[]; board: WordBoard }) {
  const guessed = board.moves.some(({ move }) => move) || !!board.past?.length;
  if (notes.length === 0)
    return <p class="muted">{guessed ? t('wordle.noNotes') : t('wordle.noGuesses')}</p>;
  const scores = scoresOf(notes);
  return (
    <>
      <div class="game-scores">
        <Gauge kind="skill" value={scores.skill} />
        <Gauge kind="luck" value={scores.luck} />
        <p>{scores.summary}</p>
      </div>
      <ol class={classes('guess-notes', notes.some(({ spelling }) => spelling) && 'spelled')}>
        {notes.map((note, index) => (
          <li key={index}>
            {note.word && note.word !== notes[index - 1]?.word && (
              <h4>{t('wordle.several.number', { n: note.word })}</h4>
            )}
            <div class="row spread">
              <WordRow move={note.move} result={note.result} spelling={note.spelling} />
              <b>
                {isWinning(note.result)
                  ? t('wordle.found', { before: formatNumber(note.before) })
                  : t('wordle.narrowed', { before: formatNumber(note.before), after: note.after })}
              </b>
            </div>
            <Gauge kind="skill" value={note.skill} />
            <Gauge kind="luck" value={note.luck} />
            <p class="hint">{explainSkill(note)}</p>
            {stillPossible(note).length > 0 && (
              <p class="hint still-possible">
                {t('wordle.stillPossible')}{' '}
                {stillPossible(note).map((word) => (
                  <b key={word} translate={false}>
                    {word}
                  </b>
                ))}
              </p>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
