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
import { text } from './text';
import { emojiWalk, hasStepped, isLastWave, isSurvival, stepsHeld, stepsShort } from './walk';

export const game: Game<FallNote | DareNote> = {
  id: 'bridge',
  settingNames: ['bridgeLength', 'lives'],
  order: 2,
  text,
  paces: ['survival', 'race', 'turns', 'lockstep'],
  usualTurnSeconds: 10,
  goal: ({ settings }) => (settings.pace === 'survival' ? text.survivalGoal : text.goal),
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
    return { label: text.nextBridge(next), settings: { bridgeLength: next } };
  },
  commentary,
  progress: stepsHeld,
  tally: (board, { bridgeLength }) => {
    if (isSurvival(board))
      return (isOpen(board) ? `♥\uFE0E${board.lives} · ` : '') + text.coins(board.points ?? 0);
    if (board.status === 'solved') return text.tries(board.tries);
    if (!isOpen(board) && !hasStepped(board)) return text.noStep;
    return `${stepsHeld(board)}/${bridgeLength} · ${text.tryNumber(board.tries)}`;
  },
  lockstepCost: (board) => {
    const steps = stepsShort(board);
    return steps === undefined || !hasStepped(board) ? undefined : text.stepsShort(steps);
  },
  warning: ({ racers, round }) =>
    isLastWave(
      racers.map(({ board }) => board),
      round.settings,
    )
      ? text.lastWave
      : undefined,
  shareText: (board, { settings }) => emojiWalk(board, settings),
};
