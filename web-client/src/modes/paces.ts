import type { FunctionComponent } from 'preact';
import { formatClock } from '../i18n/format';
import type { PlainTextId } from '../i18n/ids';
import { t } from '../i18n/texts';
import { type Board, millisPlayed, type Round, type Settings } from '../protocol/room';
import type { Intro } from './intro';
import type { Mode, Pace } from './mode';
import { pacePictures, type SampleTryProps } from './pacePictures';
import type { ModeState } from './props';

export const RACE: Pace = {
  id: 'race',
  order: 1,
  name: 'pace.race.name',
  detail: 'pace.race.detail',
  moves: 'freely',
  uses: ['rankBy', 'finishSeconds'],
  takesLatecomers: true,
};

const TURNS: Pace = {
  id: 'turns',
  order: 2,
  name: 'pace.turns.name',
  detail: 'pace.turns.detail',
  moves: 'inTurn',
  uses: ['turnSeconds'],
};

const LOCKSTEP: Pace = {
  id: 'lockstep',
  order: 3,
  name: 'pace.lockstep.name',
  detail: 'pace.lockstep.detail',
  moves: 'together',
  uses: ['turnSeconds'],
};

const LINES = {
  race: 'pace.race.line',
  turns: 'pace.turns.line',
  lockstep: 'pace.lockstep.line',
} as const;

/** Whether the round is waiting for this board's move. */
export function isAwaited({ onTurn, picked }: Board, { moves }: Pace): boolean {
  return moves !== 'freely' && onTurn && !picked;
}

function finishingTime({ status, moves }: Board, round: Round): string | undefined {
  const solvedAt = status === 'solved' ? moves.at(-1)?.at : undefined;
  if (solvedAt === undefined) return undefined;
  const millis = millisPlayed(round, solvedAt);
  const hundredths = String(Math.floor(millis / 10) % 100).padStart(2, '0');
  return t('room.finishedIn', { time: `${formatClock(Math.floor(millis / 1000))}.${hundredths}` });
}

/** What the three usual paces need to know of a game. */
interface Measures<S extends ModeState> {
  SampleTry: FunctionComponent<SampleTryProps>;
  /** The game's rule in one sentence. The pace's own follows it. */
  basics: PlainTextId;
  /** The race's tile on the home page. */
  practice: Mode<S>['practice'];
  nightRounds: Partial<Record<'race' | 'turns' | 'lockstep', Mode<S>['nightRounds']>>;
  usualTurnSeconds: number;
  lockstepRule: PlainTextId;
  lockstepTieBreak(board: S['board']): string | undefined;
}

/** A game's modes at the three paces that every game has. */
export function atUsualPaces<S extends ModeState, Note>(
  parts: Omit<Mode<S, Note>, 'pace' | 'intro' | 'ranking'>,
  measures: Measures<S>,
): Record<'race' | 'turns' | 'lockstep', Mode<S, Note>> {
  const { practice, nightRounds, usualTurnSeconds, lockstepRule, lockstepTieBreak } = measures;
  const pictures = pacePictures(measures.SampleTry);
  const introOf = (pace: keyof typeof pictures, { detail }: Pace): Intro => ({
    Picture: pictures[pace],
    line: LINES[pace],
    explanation: [measures.basics, detail],
  });
  const rule = ({ rankBy }: Settings) => t(`results.rankedBy.${rankBy}`);
  return {
    race: {
      ...parts,
      pace: RACE,
      intro: introOf('race', RACE),
      practice,
      nightRounds: nightRounds.race,
      ranking: { rule, tieBreak: finishingTime },
    },
    turns: {
      ...parts,
      pace: { ...TURNS, usualTurnSeconds },
      intro: introOf('turns', TURNS),
      nightRounds: nightRounds.turns,
      ranking: { rule },
    },
    lockstep: {
      ...parts,
      pace: LOCKSTEP,
      intro: introOf('lockstep', LOCKSTEP),
      nightRounds: nightRounds.lockstep,
      ranking: {
        rule: () => t(lockstepRule),
        tieBreak: lockstepTieBreak,
        tieBreakIsLive: true,
      },
    },
  };
}
