import { useRef } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { MISSED } from '../../../protocol/room';
import { classes } from '../../../ui/classes';
import type { BoardProps } from '../../props';
import { casingOf, staysSmall } from '../language/letters';
import { lexiconOf } from '../lexicon';
import { puzzleOf } from '../settings';
import { justFinished } from '../several/words';
import type { Guess, Puzzle, WordState } from '../state';
import { type Cell, linesOf, rowSize } from './lines';
import { describeGuess, isJamo, isSpelled, isWinning, markAt, TRIES } from './tiles';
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

/** A longer row flips in the time that this many tiles take. */
const SLOWEST_FLIP = 8;

interface RowProps {
  length: number;
  /** For its gaps, and for the capitals of its language. */
  puzzle?: Puzzle;
  guess?: Partial<Guess>;
  draft?: Draft;
  label?: string;
}

export function Row({ length, puzzle, guess, draft, label }: RowProps) {
  // Only a guess that lands before the viewer's eyes flips.
  const startedEmpty = useRef(!guess).current;
  const letters = guess ? guess.move : draft?.letters;
  const spelling = (guess ?? draft)?.spelling;
  const description = guess
    ? describeGuess(guess, puzzle?.language)
    : letters && t('wordle.typed', { word: spelling ?? letters });
  const state = guess
    ? classes('played', startedEmpty && 'fresh', guess.result === MISSED && 'missed')
    : draft && classes('draft', draft.waiting && 'waiting', !!draft.refusals && 'refused');
  const outline = { ...puzzle, length };
  const lines = linesOf(outline);
  const jamo = isJamo(letters);
  const draw = (cell: Cell, index: number) =>
    typeof cell === 'string' ? (
      <span key={index} class="gap" data-sign={cell} />
    ) : (
      <span
        key={index}
        class={classes(
          'tile',
          markAt(guess?.result, cell),
          staysSmall(letters?.[cell]) && 'small-letter',
        )}
        style={{ '--place': cell * Math.min(1, SLOWEST_FLIP / length) }}
        lang={puzzle && casingOf(puzzle.language)}
      >
        {letters?.[cell]}
      </span>
    );
  return (
    <div
      key={draft?.refusals}
      class={classes(
        'tiles',
        state,
        jamo && 'jamo',
        lines.length > 1 && 'wrapped',
        isWinning(guess?.result) && 'winning',
      )}
      style={rowSize(outline)}
      role="img"
      translate={false}
      aria-label={label ?? description}
      aria-hidden={!description}
    >
      {lines.length === 1
        ? lines.flat().map(draw)
        : lines.map((line, index) => (
            <span key={index} class="tile-line">
              {line.map(draw)}
            </span>
          ))}
      {jamo && spelling && (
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
  puzzle,
  ...guess
}: {
  move: string;
  result: string;
  spelling?: string;
  label?: string;
  puzzle?: Puzzle;
}) {
  return <Row length={guess.move.length} puzzle={puzzle} guess={guess} label={label} />;
}

/** Six rows: the guesses, then any drafts. Without drafts, a hidden pick shows as a waiting row. */
export function Grid({ board, setup, drafts }: BoardProps<WordState> & { drafts?: Draft[] }) {
  const moves = justFinished(board)?.moves ?? board.moves;
  const current = board.puzzle ?? setup.puzzle ?? puzzleOf(setup.settings);
  const { language, length: usual } = lexiconOf({ puzzle: current });
  // Nobody is told what kind of word a rival has reached, but their rows show its length.
  const length = (board.word && moves[0]?.result?.length) || usual;
  const puzzle =
    current && moves === board.moves ? current : { language: setup.settings.language, length };
  const spelled = drafts ? language === 'ko' : isSpelled({ ...board, moves });
  const coming = drafts ?? (board.picked ? [{ letters: board.pick ?? '', waiting: true }] : []);
  return (
    <div
      key={board.word}
      class={classes('word-grid', spelled && 'spelled', language === 'ko' && 'korean')}
      style={{
        ...rowSize({ ...puzzle, length }),
        '--used': Math.min(TRIES, moves.length + coming.length),
      }}
    >
      {Array.from({ length: TRIES }, (_, row) => (
        <Row
          key={row}
          length={length}
          puzzle={puzzle}
          guess={moves[row]}
          draft={coming[row - moves.length]}
        />
      ))}
    </div>
  );
}
