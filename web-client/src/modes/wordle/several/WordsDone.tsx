import { classes } from '../../../ui/classes';
import type { WordBoard } from '../state';
import './several.css';

/** A mark for each word behind a board. Its tally says the same in words. */
export function WordsDone({ board: { past = [] } }: { board: WordBoard }) {
  return (
    <span class="board-footer words-done" aria-hidden="true">
      {past.map(({ solved }, index) => (
        <i key={index} class={classes(solved && 'solved')} />
      ))}
    </span>
  );
}
