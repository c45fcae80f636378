import { formatNumber } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { isWinning, TRIES } from '../board/tiles';

/** The server's analysis of one guess, as docs/review.md defines it. */
export interface GuessNote {
  /** With several words, which one it was for. */
  word?: number;
  try: number;
  move: string;
  result: string;
  before: number;
  after: number;
  expected: number;
  best: string;
  /** `move` and `best` as syllables, in Korean. */
  spelling?: string;
  bestSpelling?: string;
  bestExpected: number;
  skill: number;
  luck: number;
  /** The words that still fit, when they are few. */
  left?: string[];
  /** A word that people know, and that is nearly as good as an obscure `best`. */
  everyday?: string;
  everydayExpected?: number;
}

/** With more words than this, two different means can be the same in the server's tenths. */
const MOST_WORDS_FOR_EXACT_TIE = 20;

/** A sentence that explains the note's skill. It calls a guess the best only at skill 100. */
export function explainSkill(note: GuessNote): string {
  const { move, result, skill, before, expected } = note;
  const best = (note.everyday ?? note.bestSpelling ?? note.best).toUpperCase();
  const bestExpected = note.everydayExpected ?? note.bestExpected;
  if (skill >= 100)
    return before === 1 && isWinning(result) ? t('wordle.onlyWord') : t('wordle.bestGuess');
  // The server names no better word when the secret has left its list.
  if (move === note.best) return t('wordle.couldNotWin');
  if (before === 1) return t('wordle.missedOnlyWord', { word: best });
  if (note.try === TRIES) return t('wordle.lastTry', { best });
  if (expected > bestExpected)
    return t('wordle.betterGuess', {
      best,
      leaves: formatNumber(bestExpected, 1),
      own: formatNumber(expected, 1),
    });
  return before <= MOST_WORDS_FOR_EXACT_TIE
    ? t('wordle.couldHaveWon', { best })
    : t('wordle.slightlyBetter', { best });
}

/** The words to list under a guess. Once one word is left, the sentence on skill names it. */
export function stillPossible({ before, left = [] }: GuessNote): string[] {
  return before > 1 ? left : [];
}

/** Where 50 is average, a game's luck within this of it is not worth a word. */
const EVEN_LUCK = 10;
const SHARP_SKILL = 80;

function mean(values: number[], ofNone: number): number {
  return values.length === 0 ? ofNone : values.reduce((sum, value) => sum + value) / values.length;
}

/** The whole game's scores. With one word left there is no luck to have, so that guess counts for skill alone. */
export function scoresOf(notes: GuessNote[]): { skill: number; luck: number; summary: string } {
  const skill = Math.round(
    mean(
      notes.map((note) => note.skill),
      0,
    ),
  );
  const luck = Math.round(
    mean(
      notes.filter(({ before }) => before > 1).map((note) => note.luck),
      50,
    ),
  );
  const fortune =
    luck > 50 + EVEN_LUCK
      ? t('wordle.lucky')
      : luck < 50 - EVEN_LUCK
        ? t('wordle.unlucky')
        : t('wordle.evenLuck');
  return {
    skill,
    luck,
    summary: `${skill >= SHARP_SKILL ? t('wordle.sharp') : t('wordle.loose')} ${fortune}`,
  };
}
