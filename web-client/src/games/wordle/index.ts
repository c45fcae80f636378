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
import { text } from './text';
import { describeGuess, emojiGrid, isSpelled, triesUsed } from './tiles';
import { asWord } from './useHangul';

/** The room that tiles.css leaves for syllables beside a row on a small board. */
const SPELLING_TILES = 2;

export const game: Game<GuessNote> = {
  id: 'wordle',
  settingNames: ['word', 'language', 'wordLength', 'dictionary', 'hardMode', 'hints'],
  order: 1,
  text,
  paces: ['race', 'turns', 'lockstep'],
  usualTurnSeconds: 20,
  goal(round) {
    const { language, length } = lexiconOf(round);
    return language === 'ko' ? text.koreanGoal(length) : text.goal(length);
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
    thinkingMillis === undefined ? undefined : text.thinking((thinkingMillis / 1000).toFixed(2)),
  rulesInForce: ({ hardMode, dictionary }) => [
    ...(hardMode ? [{ name: text.hardMode, detail: text.hardModeHint }] : []),
    ...(dictionary === 'strict' ? [{ name: text.strict, detail: text.strictHint }] : []),
  ],
  asWritten: asWord,
  explainRefusal: (code, move, { dictionary }) =>
    code === 'NOT_IN_DICTIONARY' && dictionary === 'strict'
      ? text.notEveryday(asWord(move).toUpperCase())
      : undefined,
  narrate: ({ moves }) => `${text.tryNumber(moves.length)}: ${describeGuess(moves.at(-1))}`,
  shareText: (board, round) => emojiGrid(board, lexiconOf(round).length),
};
