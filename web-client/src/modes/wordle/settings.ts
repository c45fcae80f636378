import { dateIn } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { seenDaily } from '../../state/dailies';
import { savedStore } from '../../state/saved';
import { CLASSIC, isClassic, LANGUAGES } from './lexicon';
import type { Language, Puzzle, WordSettings } from './state';

/** The lengths that the server has words of. */
export const LENGTHS: Record<Language, { all: number[]; usual: number }> = {
  en: { all: [4, 5, 6, 7, 8], usual: 5 },
  ko: { all: [5, 6, 7], usual: 6 },
};

/** Guesses are judged by the server's words of the same length. */
export function hasDictionary({ language, length }: Puzzle): boolean {
  return LENGTHS[language].all.includes(length);
}

/** The puzzle of every round, or nothing where the words are the room's own and so vary. */
export function puzzleOf({ word, language, wordLength }: WordSettings): Puzzle | undefined {
  if (word === 'list' || word === 'set') return undefined;
  return { language, length: wordLength };
}

export function variantOf(settings: WordSettings): string | undefined {
  const puzzle = puzzleOf(settings);
  if (!puzzle)
    return settings.word === 'list' ? t('wordle.list.variant') : t('wordle.friend.title');
  if (puzzle.language === 'ko') return t('wordle.koreanOf', { length: puzzle.length });
  // To a reader of another language, English is not the usual kind.
  const usual = isClassic(puzzle) && readersLanguage() === puzzle.language;
  return usual ? undefined : t('wordle.englishOf', { length: puzzle.length });
}

/** The language of words that goes with the pages' own. */
export function readersLanguage(): Language {
  return LANGUAGES.find((language) => language === t('language.ofRooms')) ?? CLASSIC.language;
}

/** The language chosen on the home page. Until one is, new rooms follow the page's. */
export const chosenLanguage = savedStore<Language | undefined>('wordLanguage', undefined);

export function languageForNewRoom(): Language {
  return chosenLanguage.value ?? readersLanguage();
}

/** Each word list has a calendar of its own. */
export function dailyKey(
  { game, language, wordLength }: Partial<WordSettings>,
  date: string,
): string {
  return `${date} ${game} ${language} ${wordLength}`;
}

/** Today's word, unless this guest has met it already. */
export function newRoomSettings(): Partial<WordSettings> {
  const language = languageForNewRoom();
  const list = { game: 'wordle', language, wordLength: LENGTHS[language].usual };
  const seen = seenDaily(dailyKey(list, dateIn(undefined, Date.now())));
  return { ...list, word: seen ? 'random' : 'daily' };
}
