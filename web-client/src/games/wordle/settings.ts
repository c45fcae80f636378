import { dateIn } from '../../i18n/format';
import type { Puzzle, Settings } from '../../protocol/room';
import { dailyKey, seenDaily } from '../../state/dailies';
import { preferences } from '../../state/preferences';
import { savedStore } from '../../state/saved';
import { text as friendText } from './friend/text';
import { isClassic, type Language } from './lexicon';
import { text as listText } from './list/text';
import { text } from './text';

declare module '../../protocol/room' {
  interface Settings {
    word: 'daily' | 'random' | 'list' | 'set';
    language: Language;
    wordLength: number;
    dictionary: 'wide' | 'strict' | 'any';
    hardMode: boolean;
    hints: boolean;
  }
}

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
export function puzzleOf({ word, language, wordLength }: Settings): Puzzle | undefined {
  if (word === 'list' || word === 'set') return undefined;
  // A round stored by the first release names neither.
  return { language: language ?? 'en', length: wordLength ?? LENGTHS.en.usual };
}

export function variantOf(settings: Settings): string | undefined {
  const puzzle = puzzleOf(settings);
  if (!puzzle) return settings.word === 'list' ? listText.variant : friendText.title;
  if (puzzle.language === 'ko') return text.koreanOf(puzzle.length);
  // To a Korean reader, English is not the usual kind.
  const usual = isClassic(puzzle) && preferences.value.language === 'en';
  return usual ? undefined : text.englishOf(puzzle.length);
}

/** The language chosen on the home page. Until one is, new rooms follow the page's. */
export const chosenLanguage = savedStore<Language | undefined>('wordLanguage', undefined);

export function languageForNewRoom(): Language {
  return chosenLanguage.value ?? preferences.value.language;
}

/** Today's word, unless this guest has met it already. */
export function newRoomSettings(): Partial<Settings> {
  const language = languageForNewRoom();
  const list = { game: 'wordle', language, wordLength: LENGTHS[language].usual };
  const seen = seenDaily(dailyKey(list, dateIn(undefined, Date.now())));
  return { ...list, word: seen ? 'random' : 'daily' };
}
