import { joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { useStore } from '../../state/store';
import type { Game } from '../game';
import { HomeChoice } from './Fields';
import { homeCards } from './homeCards';
import { Illustration } from './Illustration';
import { teaching } from './list/teaching';
import { chosenLanguage, newRoomSettings, seriesOf, variantOf } from './settings';
import type { WordAnswer, WordState } from './state';

export const game: Game<WordState> = {
  id: 'wordle',
  order: 1,
  name: 'wordle.name',
  intro: { Picture: Illustration, explanation: ['wordle.basics', 'wordle.howToGuess'] },
  newRoomSettings,
  variant: (settings) =>
    joinFacts([
      variantOf(settings),
      settings.wordCount > 1 && t('wordle.several.count', { n: settings.wordCount }),
    ]) || undefined,
  readSolution: ({ solution, spelling, meaning }: WordAnswer) => ({
    written: spelling ?? solution,
    note: meaning,
  }),
  eventTypes: ['words'],
  home: {
    Choice: HomeChoice,
    useChoice: () => void useStore(chosenLanguage),
    cards: homeCards,
    setBySender: { word: 'set' },
  },
  teaching,
  daily: {
    settings: { word: 'daily' },
    avoid: ({ word }) => (word === 'daily' ? { word: 'random' } : undefined),
    seriesOf,
    clubChoices: ['language', 'wordLength', 'hardMode', 'dictionary'],
  },
};
