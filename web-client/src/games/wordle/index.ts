import { spellCount } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { useStore } from '../../state/store';
import type { Game } from '../game';
import { closeness, commentary } from './commentary';
import { Fields, HomeChoice, MoreFields } from './Fields';
import type { GuessNote } from './guessNote';
import { Help } from './Help';
import { homeCards } from './homeCards';
import { Illustration } from './Illustration';
import { CLASSIC, lexiconOf } from './lexicon';
import { Play } from './Play';
import {
  nextRoundLabel,
  obstacle,
  Preparation,
  playedOut,
  preparationPrompt,
  roundsPrepared,
} from './Preparation';
import { ReviewNotes } from './ReviewNotes';
import { Grid } from './Row';
import { Solution } from './Solution';
import { chosenLanguage, hasDictionary, newRoomSettings, variantOf } from './settings';
import { TurnLog } from './TurnLog';
import { describeGuess, emojiGrid, isSpelled, triesUsed } from './tiles';
import { asWord } from './useHangul';

/** The room that tiles.css leaves for syllables beside a row on a small board. */
const SPELLING_TILES = 2;

export const game: Game<GuessNote> = {
  id: 'wordle',
  settingNames: ['word', 'wordLength', 'dictionary', 'hardMode', 'hints'],
  order: 1,
  name: 'wordle.name',
  tagline: 'wordle.tagline',
  lockstepRanking: 'wordle.lockstepRanking',
  paces: ['race', 'turns', 'lockstep'],
  usualTurnSeconds: 20,
  goal(round) {
    const { language, length } = lexiconOf(round);
    return language === 'ko'
      ? t('wordle.koreanGoal', { length })
      : t('wordle.goal', { length: spellCount(length) });
  },
  variant: variantOf,
  solutionIsWord: true,
  canAnalyse: (round) => hasDictionary(lexiconOf(round)),
  boardShape: 'tall',
  boardWidth({ racers, round }) {
    const { length } = lexiconOf(round);
    const spelled = racers.some(({ board }) => isSpelled(board));
    return Math.max(1, (length + (spelled ? SPELLING_TILES : 0)) / CLASSIC.length);
  },
  Illustration,
  HomeChoice,
  useHomeChoice: () => void useStore(chosenLanguage),
  homeCards,
  Help,
  Preparation,
  preparationPrompt,
  obstacle,
  roundsPrepared,
  playedOut,
  nextRoundLabel,
  Play,
  Board: Grid,
  Overview: TurnLog,
  Solution,
  Fields,
  MoreFields,
  ReviewNotes,
  newRoomSettings,
  dailySettings: { word: 'daily' },
  setPuzzleSettings: { word: 'set' },
  commentary,
  progress: closeness,
  tally: triesUsed,
  lockstepCost: ({ thinkingMillis }) =>
    thinkingMillis === undefined
      ? undefined
      : t('wordle.thinking', { seconds: (thinkingMillis / 1000).toFixed(2) }),
  rulesInForce: ({ hardMode, dictionary }) => [
    ...(hardMode ? [{ name: t('wordle.hardMode'), detail: t('wordle.hardModeHint') }] : []),
    ...(dictionary === 'strict'
      ? [{ name: t('wordle.strict'), detail: t('wordle.strictHint') }]
      : []),
  ],
  asWritten: asWord,
  explainRefusal: (code, move, { dictionary }) =>
    code === 'NOT_IN_DICTIONARY' && dictionary === 'strict'
      ? t('wordle.notEveryday', { word: asWord(move).toUpperCase() })
      : undefined,
  narrate: ({ moves }) =>
    `${t('wordle.tryNumber', { n: moves.length })}: ${describeGuess(moves.at(-1))}`,
  shareText: (board, round) => emojiGrid(board, lexiconOf(round).length),
};
