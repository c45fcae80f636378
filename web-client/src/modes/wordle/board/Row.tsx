import { useRef } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { MISSED } from '../../../protocol/room';
import { classes } from '../../../ui/classes';
import type { BoardProps } from '../../props';
import { lexiconOf } from '../lexicon';
import { puzzleOf } from '../settings';
import { justFinished } from '../several/words';
import type { Guess, WordState } from '../state';
import { describeGuess, isSpelled, isWinning, markAt, TRIES } from './tiles';
import './tiles.css';

/** A row that is not a move yet: being typed, or sent and not yet played. */
export interface Draft {
  letters: string;
  /** The syllables that Korean tiles make. */
  spelling?: string;
  waiting?: boolean;
  /** How often it has been refused. Each time shakes it. */
  refusals?: number;
}

interface RowProps {
  length: number;
  guess?: Partial<Guess>;
  draft?: Draft;
  label?: string;
}

export function Row({ length, guess, draft, label }: RowProps) {
  // Only a guess that lands before the viewer's eyes flips.
  const startedEmpty = useRef(!guess).current;
  const letters = guess ? guess.move : draft?.letters;
  const spelling = (guess ?? draft)?.spelling;
  const description = guess
    ? describeGuess(guess)
    : letters && t('wordle.typed', { word: spelling ?? letters });
  const state = guess
    ? classes('played', startedEmpty && 'fresh', guess.result === MISSED && 'missed')
    : draft && classes('draft', draft.waiting && 'waiting', !!draft.refusals && 'refused');
  return (
    <div
      key={draft?.refusals}
      class={classes(
        'tiles',
        state,
        /[ㄱ-ㅣ]/.test(letters ?? '') && 'jamo',
        isWinning(guess?.result) && 'winning',
      )}
      style={{ '--letters': length }}
      role="img"
      translate={false}
      aria-label={label ?? description}
      aria-hidden={!description}
    >
      {Array.from({ length }, (_, place) => (
        <span
          key={place}
          class={classes('tile', markAt(guess?.result, place))}
          style={{ '--place': place }}
        >
          {letters?.[place]}
        </span>
      ))}
      {spelling && (
        <span class="spelling" lang="ko" style={{ '--syllables': spelling.length }}>
          {spelling}
        </span>
      )}
    </div>
  );
}

/** A row whose word and result are both known. */
export function WordRow({
  label,
  ...guess
}: {
  move: string;
  result: string;
  spelling?: string;
  label?: string;
}) {
  return <Row length={guess.move.length} guess={guess} label={label} />;
}

/** Six rows: the guesses, then any drafts. Without drafts, a hidden pick shows as a waiting row. */
export function Grid({ board, setup, drafts }: BoardProps<WordState> & { drafts?: Draft[] }) {
  const moves = justFinished(board)?.moves ?? board.moves;
  const { language, length: usual } = lexiconOf({
    puzzle: board.puzzle ?? setup.puzzle ?? puzzleOf(setup.settings),
  });
  // Nobody is told what kind of word a rival has reached, but their rows show its length.
  const length = (board.word && moves[0]?.result?.length) || usual;
  const spelled = drafts ? language === 'ko' : isSpelled({ ...board, moves });
  const coming = drafts ?? (board.picked ? [{ letters: board.pick ?? '', waiting: true }] : []);
  return (
    <div
      key={board.word}
      class={classes('word-grid', spelled && 'spelled', language === 'ko' && 'korean')}
      style={{ '--letters': length }}
    >
      {Array.from({ length: TRIES }, (_, row) => (
        <Row key={row} length={length} guess={moves[row]} draft={coming[row - moves.length]} />
      ))}
    </div>
  );
}
