import { dateIn, joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { dayKey, seenDaily } from '../../state/dailies';
import { savedStore } from '../../state/saved';
import { baseLanguage } from './language/letters';
import { languageName } from './language/names';
import { CLASSIC } from './lexicon';
import type { BundledLanguage, Puzzle, WordSettings } from './state';

/** The lengths that the server has words of. */
export const LENGTHS: Record<BundledLanguage, { all: number[]; usual: number }> = {
  en: { all: [4, 5, 6, 7, 8], usual: 5 },
  es: { all: [4, 5, 6], usual: 5 },
  ko: { all: [5, 6, 7], usual: 6 },
};

export const BUNDLED = Object.keys(LENGTHS) as BundledLanguage[];

export function bundledOf(tag: string): BundledLanguage | undefined {
  return BUNDLED.find((language) => language === baseLanguage(tag));
}

/** The settings for words in a language, at a length that it has. */
export function wordsIn(language: string): Pick<WordSettings, 'language' | 'wordLength'> {
  return { language, wordLength: LENGTHS[bundledOf(language) ?? 'en'].usual };
}

/** The change to the server's words. A room in a language that has none changes that too. */
export function bundledWords(
  word: 'daily' | 'random',
  { language }: Pick<WordSettings, 'language'>,
): Partial<WordSettings> {
  return { word, ...(!bundledOf(language) && wordsIn(languageForNewRoom())) };
}

/** Guesses are judged by the server's words of the same length, which are played without accents. */
export function hasDictionary({ language, length, accents }: Puzzle): boolean {
  const bundled = bundledOf(language);
  return !!bundled && !accents && LENGTHS[bundled].all.includes(length);
}

/** The puzzle of every round, or nothing where the words are the room's own and so vary. */
export function puzzleOf({ word, language, wordLength }: WordSettings): Puzzle | undefined {
  if (word === 'list' || word === 'set') return undefined;
  return { language: baseLanguage(language), length: wordLength };
}

export function variantOf(settings: WordSettings): string | undefined {
  const puzzle = puzzleOf(settings);
  if (!puzzle) {
    const source = settings.word === 'list' ? t('wordle.list.variant') : t('wordle.friend.title');
    const foreign = baseLanguage(settings.language) !== readersLanguage();
    return joinFacts([source, foreign && languageName(settings.language)]);
  }
  const { language, length } = puzzle;
  if (language === 'ko') return t('wordle.koreanOf', { length });
  if (language !== readersLanguage())
    return t('wordle.languageOf', { language: languageName(language), length });
  return length === CLASSIC.length ? undefined : t('wordle.letters', { length });
}

/** The language of words that goes with the pages' own. */
export function readersLanguage(): BundledLanguage {
  return bundledOf(t('language.ofRooms')) ?? 'en';
}

/** The language chosen on the home page. Until one is, new rooms follow the page's. */
export const chosenLanguage = savedStore<BundledLanguage | undefined>('wordLanguage', undefined);

export function languageForNewRoom(): BundledLanguage {
  return chosenLanguage.value ?? readersLanguage();
}

/** Each word list has a calendar of its own. */
export function seriesOf({ language = '', wordLength }: Partial<WordSettings>): string {
  return `wordle-${baseLanguage(language)}-${wordLength}`;
}

/** Today's word, unless this guest has met it already. */
export function newRoomSettings(): Partial<WordSettings> {
  const language = languageForNewRoom();
  const list = { game: 'wordle', ...wordsIn(language) };
  const seen = seenDaily(dayKey(seriesOf(list), dateIn(undefined, Date.now())));
  return { ...list, word: seen ? 'random' : 'daily' };
}
