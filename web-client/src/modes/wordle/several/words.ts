/** What changes for a board that runs through several words. */

import { t } from '../../../i18n/texts';
import type { Ranking } from '../../mode';
import { TRIES } from '../board/tiles';
import type { PastWord, WordBoard, WordRound, WordState } from '../state';

export function wordsSolved({ past = [] }: WordBoard): number {
  return past.filter(({ solved }) => solved).length;
}

/** The word that the board has just left, until it guesses at the next. */
export function justFinished({ moves, past }: WordBoard): PastWord | undefined {
  return moves.length === 0 ? past?.at(-1) : undefined;
}

export function goalOfSeveral({ wordCount }: WordRound, board?: WordBoard): string | undefined {
  if (!wordCount) return undefined;
  return board?.word
    ? t('wordle.several.numberOf', { n: board.word, of: wordCount })
    : t('wordle.several.goal', { n: wordCount });
}

/** For a screen reader: the answer just shown, and what the next word is like. */
export function describeNextWord(board: WordBoard): string | undefined {
  const last = justFinished(board);
  if (!last) return undefined;
  return [
    `${t(last.solved ? 'wordle.several.solved' : 'wordle.several.missed')} ${last.spelling ?? last.solution}`,
    last.meaning,
    t('wordle.several.number', { n: board.word ?? 1 }),
    board.puzzle && t('wordle.letters', { length: board.puzzle.length }),
  ]
    .filter(Boolean)
    .join('. ');
}

export function emojiWords({ past = [] }: WordBoard): string {
  return past.map(({ solved, tries }) => (solved ? `✅${tries}` : '❌')).join(' ');
}

/** A race's ranking, which with several words goes by how many were solved. */
export function rankingOfSeveral(ofOne: Ranking<WordState>): Ranking<WordState> {
  return {
    rule: (settings) =>
      settings.wordCount > 1
        ? t(`wordle.several.rankedBy.${settings.rankBy}`)
        : ofOne.rule(settings),
    tieBreak(board, round) {
      if (!round.wordCount) return ofOne.tieBreak?.(board, round);
      const solved = board.past?.filter((word) => word.solved) ?? [];
      const unsolved = round.wordCount - solved.length;
      if (round.settings.rankBy === 'time')
        return unsolved === 0 ? ofOne.tieBreak?.(board, round) : undefined;
      const tries = solved.reduce((sum, word) => sum + word.tries, unsolved * (TRIES + 1));
      return board.rank ? t('wordle.several.tries', { n: tries }) : undefined;
    },
  };
}
