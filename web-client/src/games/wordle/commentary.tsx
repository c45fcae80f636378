import { translated } from '../../i18n/translated';
import type { Board, Round } from '../../protocol/room';
import type { Commentary, Moment } from '../commentary';
import { lexiconOf } from './lexicon';
import { bestGuessScore, TRIES } from './tiles';
import { useHangul } from './useHangul';

const text = translated({
  howToVote: ['Type a word to vote', '단어를 입력해서 투표하세요'],
  reached: [(n: number) => `guess ${n}`, (n) => `${n}번째 시도`],
  oneToGo: [(name: string) => `${name} has one letter to go`, (name) => `${name}, 한 칸 남았어요`],
  oneWord: [
    (name: string) => `Only one word fits ${name}’s board`,
    (name) => `${name}, 가능한 단어가 하나뿐이에요`,
  ],
  lastTry: [(name: string) => `${name} is on the last try`, (name) => `${name}, 마지막 기회예요`],
});

function MoveName({ move, round }: { move: string; round: Round }) {
  const hangul = useHangul(lexiconOf(round).language === 'ko');
  return <span translate={false}>{hangul?.compose(move) ?? move.toUpperCase()}</span>;
}

function moment({ status, tries, moves, wordsLeft }: Board, round: Round): Moment | undefined {
  if (status !== 'playing') return undefined;
  if (tries === TRIES - 1) return { key: 'lastTry', line: text.lastTry };
  if (moves.some(({ result }) => result?.replaceAll('C', '') === 'A'))
    return { key: 'oneToGo', line: text.oneToGo };
  // `wordsLeft` counts the bundled list, which a room's own word need not be in.
  const listed = round.settings.word === 'daily' || round.settings.word === 'random';
  return wordsLeft === 1 && listed ? { key: 'oneWord', line: text.oneWord } : undefined;
}

/** Higher is closer to solving. The count of words left, where the viewer has it, outweighs the tiles. */
export function closeness(board: Board): number {
  return bestGuessScore(board) - 100 * Math.max(0, (board.wordsLeft ?? 0) - 1);
}

export const commentary: Commentary = {
  MoveName,
  countedAs: (move, round) => lexiconOf(round).tilesOf(move),
  howToVote: () => text.howToVote,
  reached: (moves) => text.reached(moves),
  moment,
};
