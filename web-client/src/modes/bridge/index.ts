import { t } from '../../i18n/texts';
import { atUsualPaces } from '../paces';
import { commentary } from './commentary';
import { type FallNote, FallNotes } from './FallNotes';
import { Fields } from './Fields';
import { Finale } from './finale/Finale';
import { nextAlone, nextSoloLength } from './finale/solo';
import { Help } from './Help';
import { Illustration } from './Illustration';
import { Play } from './Play';
import { SampleTry } from './SampleTry';
import { Solution, StepMap } from './StepMap';
import { script } from './script';
import { stagedBy } from './staged';
import type { BridgeState } from './state';
import { emojiWalk, hasStepped, isLastWave, stepsShort, tally } from './walk';

export const modes = atUsualPaces<BridgeState, FallNote>(
  {
    game: {
      id: 'bridge',
      order: 2,
      name: 'bridge.name',
      intro: { Picture: Illustration, explanation: ['bridge.basics', 'bridge.howToCross'] },
      newRoomSettings: (alone) => (alone ? { bridgeLength: nextSoloLength() } : {}),
    },
    settings: { names: ['bridgeLength'], Fields },
    boards: {
      shape: 'wide',
      Board: StepMap,
      tally,
      shareText: (board, { settings }) => emojiWalk(board, settings),
    },
    commentary,
    review: { Notes: FallNotes },
    goal: () => t('bridge.goal'),
    Help,
    Play,
    Solution,
    ...stagedBy(script),
    finale: { Picture: Finale, nextAlone },
    warning({ racers, round }) {
      const boards = racers.map(({ board }) => board);
      return isLastWave(boards, round.settings) ? t('bridge.lastWave') : undefined;
    },
  },
  {
    SampleTry,
    basics: 'bridge.basics',
    practice: { name: 'bridge.practice', bots: [] },
    nightRounds: {
      race: () => [
        {
          settings: { bridgeLength: 10, finishSeconds: 30, roundSeconds: 150 },
          seconds: 80,
          place: 4,
        },
      ],
      turns: () => [{ settings: { bridgeLength: 8, roundSeconds: 240 }, seconds: 120 }],
      lockstep: () => [{ settings: { bridgeLength: 8, roundSeconds: 240 }, seconds: 120 }],
    },
    usualTurnSeconds: 10,
    lockstepRule: 'bridge.lockstepRanking',
    lockstepTieBreak: (board) => {
      const steps = stepsShort(board);
      return steps === undefined || !hasStepped(board)
        ? undefined
        : t('bridge.stepsShort', { n: steps });
    },
  },
);
