import { t } from '../../i18n/texts';
import type { Commentary, Moment } from '../mode';
import { TRIES } from './board/tiles';
import { capitals } from './language/letters';
import { lexiconOf } from './lexicon';
import { justFinished } from './several/words';
import type { WordBoard, WordRound, WordState } from './state';

function MoveName({ move, round }: { move: string; round: WordRound }) {
  const { language, length, breaks = [], gaps = '' } = lexiconOf(round);
  // A move that is written as syllables has no place for the puzzle's gaps.
  const written = [...move].map(
    (tile, place) => (move.length === length ? (gaps[breaks.indexOf(place)] ?? '') : '') + tile,
  );
  return <span translate={false}>{capitals(written.join(''), language)}</span>;
}

function moment(board: WordBoard, round: WordRound): Moment | undefined {
  const { status, moves, wordsLeft, past } = board;
  if (status !== 'playing') return undefined;
  if (past && justFinished(board)?.solved) {
    const n = past.length;
    return { key: `solved ${n}`, line: (name) => t('wordle.several.call', { name, n }) };
  }
  if (moves.length === TRIES - 1)
    return { key: 'lastTry', line: (name) => t('wordle.call.lastTry', { name }) };
  if (moves.some(({ result }) => result?.replaceAll('C', '') === 'A'))
    return { key: 'oneToGo', line: (name) => t('wordle.call.oneToGo', { name }) };
  // `wordsLeft` counts the bundled list, which a room's own word need not be in.
  const listed = round.settings.word === 'daily' || round.settings.word === 'random';
  return wordsLeft === 1 && listed
    ? { key: 'oneWord', line: (name) => t('wordle.call.oneWord', { name }) }
    : undefined;
}

export const commentary: Commentary<WordState> = {
  MoveName,
  playsApart: ({ wordEach }) => wordEach,
  countedAs: (move, round) => lexiconOf(round).tilesOf(move),
  howToVote: () => t('wordle.call.howToVote'),
  reached: (moves) => t('wordle.call.reached', { n: moves }),
  moment,
};
