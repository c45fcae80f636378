import { t } from '../../i18n/texts';
import { isOpen } from '../../protocol/room';
import type { Game } from '../game';
import { commentary } from './commentary';
import type { DareNote } from './DareNotes';
import { Fields } from './Fields';
import { Finale } from './Finale';
import { Help } from './Help';
import { Illustration } from './Illustration';
import { LazyScene, loadScene } from './LazyScene';
import { Play } from './Play';
import { type FallNote, ReviewNotes } from './ReviewNotes';
import { Solution, StepMap } from './StepMap';
import { lengthAfter, nextSoloLength } from './solo';
import { BridgeStaging } from './staging';
import { emojiWalk, hasStepped, isLastWave, isSurvival, stepsHeld, stepsShort } from './walk';

export const game: Game<FallNote | DareNote> = {
  id: 'bridge',
  settingNames: ['bridgeLength', 'lives'],
  order: 2,
  name: 'bridge.name',
  tagline: 'bridge.tagline',
  lockstepRanking: 'bridge.lockstepRanking',
  paces: ['survival', 'race', 'turns', 'lockstep'],
  usualTurnSeconds: 10,
  goal: ({ settings }) => (settings.pace === 'survival' ? t('survival.goal') : t('bridge.goal')),
  boardShape: 'wide',
  Illustration,
  Help,
  Play,
  Board: StepMap,
  Overview: LazyScene,
  Finale,
  Solution,
  Fields,
  ReviewNotes,
  preload: loadScene,
  stage: (viewer, replaying) => new BridgeStaging(viewer, replaying),
  newRoomSettings: (alone) => (alone ? { bridgeLength: nextSoloLength() } : {}),
  nextAlone: (board, { bridgeLength }) => {
    const next = lengthAfter(bridgeLength);
    if (board.status !== 'solved' || next === bridgeLength) return undefined;
    return { label: t('bridge.nextBridge', { steps: next }), settings: { bridgeLength: next } };
  },
  commentary,
  progress: stepsHeld,
  tally: (board, { bridgeLength }) => {
    if (isSurvival(board))
      return (
        (isOpen(board) ? `♥\uFE0E${board.lives} · ` : '') +
        t('survival.coins', { n: board.points ?? 0 })
      );
    if (board.status === 'solved') return t('bridge.tries', { n: board.tries });
    if (!isOpen(board) && !hasStepped(board)) return t('bridge.noStep');
    return `${stepsHeld(board)}/${bridgeLength} · ${t('bridge.tryNumber', { n: board.tries })}`;
  },
  lockstepCost: (board) => {
    const steps = stepsShort(board);
    return steps === undefined || !hasStepped(board)
      ? undefined
      : t('bridge.stepsShort', { n: steps });
  },
  warning: ({ racers, round }) =>
    isLastWave(
      racers.map(({ board }) => board),
      round.settings,
    )
      ? t('bridge.lastWave')
      : undefined,
  shareText: (board, { settings }) => emojiWalk(board, settings),
};
