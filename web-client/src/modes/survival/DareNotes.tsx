import { t } from '../../i18n/texts';
import { classes } from '../../ui/classes';
import type { Lane } from '../bridge/lanes';

export interface DareNote {
  step: number;
  move: Lane;
  held: boolean;
  pot: number;
  darers: number;
  /** What the dare won; negative for what was lost with the last life. */
  points: number;
  lives: number;
}

function outcomeOf({ held, points, lives }: DareNote): string {
  if (held) return t('survival.won', { n: points });
  return lives > 0 || points === 0
    ? t('survival.costLife')
    : t('survival.costLastLife', { n: -points });
}

export function DareNotes({ notes }: { notes: DareNote[] }) {
  if (notes.length === 0) return <p class="muted">{t('survival.noDares')}</p>;
  return (
    <ol class="stack tight">
      {notes.map((note) => (
        <li key={note.step} class="row spread">
          <div>
            <p>{t('survival.dared', { step: note.step, panel: t(`bridge.move.${note.move}`) })}</p>
            <p class="hint">{t('survival.odds', { pot: note.pot, darers: note.darers })}</p>
          </div>
          <span class={classes('tag', note.held && 'accent')}>{outcomeOf(note)}</span>
        </li>
      ))}
    </ol>
  );
}
