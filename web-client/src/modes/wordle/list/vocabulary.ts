import type { Card, MetWord, Vocabulary } from '../../features';
import type { WordAnswer, WordBoard, WordRound, WordState } from '../state';
import { fetchWords } from './wordList';

function cardOf({ solution = '', spelling, meaning }: Partial<WordAnswer>): Card {
  return { written: spelling ?? solution, note: meaning, played: solution };
}

function wordsOf(board: WordBoard | undefined, round: WordRound): MetWord[] {
  if (round.wordCount === undefined) {
    const answer = round.solution ? round : board;
    const result = { solved: board?.status === 'solved', tries: board?.tries ?? 0 };
    return answer?.solution ? [{ ...cardOf(answer), ...result }] : [];
  }

  const past = board?.past ?? [];
  const rest = (round.answers ?? []).slice(past.length);
  return [
    ...past.map((word) => ({ ...cardOf(word), solved: word.solved, tries: word.tries })),
    ...rest.map((answer, index) => ({
      ...cardOf(answer),
      solved: false,
      tries: index === 0 ? (board?.moves.length ?? 0) : 0,
    })),
  ];
}

export const vocabulary: Vocabulary<WordState> = {
  forClass: { hints: true, accents: true, rankBy: 'tries' },
  playsList: ({ word }) => word === 'list',
  fetchList: async (code) =>
    (await fetchWords(code)).map(({ word, meaning }) => ({ written: word, note: meaning })),
  size: ({ wordCount = 1 }) => wordCount,
  wordsOf,
};
