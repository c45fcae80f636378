import { t } from '../../i18n/texts';
import type { Board, Round } from '../../protocol/room';
import type { Commentary, Moment } from '../commentary';
import { lexiconOf } from './lexicon';
import { bestGuessScore, TRIES } from './tiles';
import { useHangul } from './useHangul';

function MoveName({ move, round }: { move: string; round: Round }) {
  const hangul = useHangul(lexiconOf(round).language === 'ko');
  return <span translate={false}>{hangul?.compose(move) ?? move.toUpperCase()}</span>;
}

function moment({ status, tries, moves, wordsLeft }: Board, round: Round): Moment | undefined {
  if (status !== 'playing') return undefined;
  if (tries === TRIES - 1)
    return { key: 'lastTry', line: (name) => t('wordle.call.lastTry', { name }) };
  if (moves.some(({ result }) => result?.replaceAll('C', '') === 'A'))
    return { key: 'oneToGo', line: (name) => t('wordle.call.oneToGo', { name }) };
  // `wordsLeft` counts the bundled list, which a room's own word need not be in.
  const listed = round.settings.word === 'daily' || round.settings.word === 'random';
  return wordsLeft === 1 && listed
    ? { key: 'oneWord', line: (name) => t('wordle.call.oneWord', { name }) }
    : undefined;
}

/** Higher is closer to solving. The count of words left, where the viewer has it, outweighs the tiles. */
export function closeness(board: Board): number {
  return bestGuessScore(board) - 100 * Math.max(0, (board.wordsLeft ?? 0) - 1);
}

export const commentary: Commentary = {
  MoveName,
  countedAs: (move, round) => lexiconOf(round).tilesOf(move),
  howToVote: () => t('wordle.call.howToVote'),
  reached: (moves) => t('wordle.call.reached', { n: moves }),
  moment,
};
