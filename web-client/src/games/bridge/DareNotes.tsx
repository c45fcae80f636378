import { classes } from '../../ui/classes';
import type { Lane } from './lanes';
import { text } from './text';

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
  if (held) return text.won(points);
  return lives > 0 || points === 0 ? text.costLife : text.costLastLife(-points);
}

export function DareNotes({ notes }: { notes: DareNote[] }) {
  if (notes.length === 0) return <p class="muted">{text.noDares}</p>;
  return (
    <ol class="stack tight">
      {notes.map((note) => (
        <li key={note.step} class="row spread">
          <div>
            <p>{text.dared(note.step, text[note.move])}</p>
            <p class="hint">{text.odds(note.pot, note.darers)}</p>
          </div>
          <span class={classes('tag', note.held && 'accent')}>{outcomeOf(note)}</span>
        </li>
      ))}
    </ol>
  );
}
