import type { NightRound } from '../mode';
import type { WordRoom, WordState } from './state';

type Rounds = NightRound<WordState>[];

const RACE = { finishSeconds: 60, roundSeconds: 180 };
/** Long enough to think of a word and a hint. */
const WRITING_SECONDS = 45;

/** A room with its own list is there to play that list, so it asks for no friend's word. */
function race({ settings }: WordRoom): Rounds {
  const friends = { ...RACE, word: 'set', pauseSeconds: WRITING_SECONDS } as const;
  return [
    { settings: RACE, seconds: 140, place: 1 },
    { settings: settings.word === 'list' ? RACE : friends, seconds: 150, place: 3 },
  ];
}

export const nightRounds = {
  race,
  turns: (): Rounds => [{ settings: { turnSeconds: 25, roundSeconds: 240 }, seconds: 120 }],
  lockstep: (): Rounds => [{ settings: { turnSeconds: 35 }, seconds: 140, place: 5 }],
};
