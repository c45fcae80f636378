import { spellCount } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { atUsualPaces } from '../paces';
import { rowSize } from './board/lines';
import { Grid } from './board/Row';
import { Solution } from './board/Solution';
import { TurnLog } from './board/TurnLog';
import { describeGuess, emojiGrid, isSpelled, triesUsed } from './board/tiles';
import { WordsLeft } from './board/WordsLeft';
import { commentary } from './commentary';
import { Fields, MoreFields } from './Fields';
import { game } from './game';
import { Help } from './Help';
import { SampleTry } from './Illustration';
import { asWord } from './korean/useHangul';
import { CLASSIC, lexiconOf } from './lexicon';
import { vocabulary } from './list/vocabulary';
import { nightRounds } from './nightRounds';
import { Play } from './play/Play';
import { preparation } from './preparation';
import type { GuessNote } from './review/guessNote';
import { ReviewNotes } from './review/ReviewNotes';
import { hasDictionary } from './settings';
import { neededForSeveral } from './several/WordCount';
import { WordsDone } from './several/WordsDone';
import {
  describeNextWord,
  emojiWords,
  goalOfSeveral,
  rankingOfSeveral,
  wordsSolved,
} from './several/words';
import type { WordState } from './state';
import './bigScreen.css';

/** The room that tiles.css leaves for syllables beside a row on a small board. */
const SPELLING_TILES = 2;

const { race, turns, lockstep } = atUsualPaces<WordState, GuessNote>(
  {
    game,
    settings: {
      names: [
        'word',
        'wordLength',
        'wordCount',
        'dictionary',
        'hardMode',
        'wordEach',
        'hints',
        'accents',
      ],
      Fields,
      MoreFields,
      needs: (chosen) => (chosen.wordCount > 1 ? neededForSeveral(chosen) : {}),
      rulesInForce: ({ hardMode, dictionary, accents, word }) => [
        ...(accents && (word === 'list' || word === 'set')
          ? [{ name: t('wordle.accents'), detail: t('wordle.accentsOn') }]
          : []),
        ...(hardMode ? [{ name: t('wordle.hardMode'), detail: t('wordle.hardModeHint') }] : []),
        ...(dictionary === 'strict'
          ? [{ name: t('wordle.strict'), detail: t('wordle.strictHint') }]
          : []),
      ],
    },
    boards: {
      shape: 'tall',
      width({ racers, round }) {
        const { '--letters': letters, '--lines': lines } = rowSize(lexiconOf(round));
        const spelled = racers.some(({ board }) => isSpelled(board));
        return Math.max(1, (letters + (spelled ? SPELLING_TILES : 0)) / lines / CLASSIC.length);
      },
      Board: Grid,
      Footer: (props) => (props.board.word ? WordsDone(props) : WordsLeft(props)),
      tally: (board) =>
        board.word ? t('wordle.several.tally', { n: wordsSolved(board) }) : triesUsed(board),
      shareText: (board, round) =>
        board.word
          ? emojiWords(board)
          : emojiGrid(board, lexiconOf(round).length, round.puzzle?.breaks),
    },
    commentary,
    review: { Notes: ReviewNotes, hasNotes: (round) => hasDictionary(lexiconOf(round)) },
    goal(round, board) {
      const several = goalOfSeveral(round, board);
      if (several) return several;
      const { language, length, gaps } = lexiconOf(round);
      if (language !== 'ko' && gaps?.includes(' ')) return t('wordle.phraseGoal', { length });
      return language === 'ko'
        ? t('wordle.koreanGoal', { length })
        : t('wordle.goal', { length: spellCount(length) });
    },
    Help,
    Play,
    Overview: TurnLog,
    Solution,
    typing: {
      asWritten: asWord,
      explainRefusal: (code, move, { dictionary }) =>
        code === 'NOT_IN_DICTIONARY' && dictionary === 'strict'
          ? t('wordle.notEveryday', { word: asWord(move).toUpperCase() })
          : undefined,
      narrate: (board) =>
        describeNextWord(board) ??
        `${t('wordle.tryNumber', { n: board.moves.length })}: ${describeGuess(board.moves.at(-1))}`,
    },
    preparation,
    vocabulary,
  },
  {
    SampleTry,
    basics: 'wordle.basics',
    practice: { name: 'wordle.practice', bots: ['normal'], settings: { word: 'random' } },
    nightRounds,
    usualTurnSeconds: 20,
    lockstepRule: 'wordle.lockstepRanking',
    lockstepTieBreak: ({ thinkingMillis }) =>
      thinkingMillis === undefined
        ? undefined
        : t('wordle.thinking', { seconds: (thinkingMillis / 1000).toFixed(2) }),
  },
);

export const modes = {
  race: {
    ...race,
    settings: { ...race.settings, onLeaving: { wordCount: 1 } },
    ranking: rankingOfSeveral(race.ranking),
  },
  turns,
  lockstep,
};
