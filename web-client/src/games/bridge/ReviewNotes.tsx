import { t } from '../../i18n/texts';
import type { Board } from '../../protocol/room';
import { classes } from '../../ui/classes';
import { type DareNote, DareNotes } from './DareNotes';
import { hasStepped, isSurvival } from './walk';

export interface FallNote {
  try: number;
  step: number;
  verdict: 'unlucky' | 'forgot' | 'clock';
}

/** A round's notes are all of one kind: dares in Survival, and otherwise falls. */
export function ReviewNotes({ notes, board }: { notes: (FallNote | DareNote)[]; board: Board }) {
  if (isSurvival(board)) return <DareNotes notes={notes.filter((note) => 'held' in note)} />;
  return <FallNotes notes={notes.filter((note) => 'verdict' in note)} board={board} />;
}

function FallNotes({ notes, board }: { notes: FallNote[]; board: Board }) {
  if (notes.length === 0)
    return <p class="muted">{hasStepped(board) ? t('bridge.noFalls') : t('bridge.noStep')}</p>;
  return (
    <>
      <ol class="stack tight">
        {notes.map((note) => (
          <li key={note.try} class="row spread">
            {t('bridge.fall', { n: note.try, step: note.step })}
            <span class={classes('tag', note.verdict === 'forgot' && 'accent')}>
              {t(`bridge.verdict.${note.verdict}`)}
            </span>
          </li>
        ))}
      </ol>
      <p class="hint">{t('bridge.verdicts')}</p>
    </>
  );
}
