import { t } from '../../i18n/texts';
import { classes } from '../../ui/classes';
import type { BridgeBoard } from './state';
import { hasStepped } from './walk';

export interface FallNote {
  try: number;
  step: number;
  verdict: 'unlucky' | 'forgot' | 'clock';
}

export function FallNotes({ notes, board }: { notes: FallNote[]; board: BridgeBoard }) {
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
