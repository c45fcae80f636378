import { t } from '../../../i18n/texts';
import { isOpen, type Round } from '../../../protocol/room';
import type { Racer } from '../../game';
import { LANES, otherLane } from '../lanes';
import { narrateWalk } from '../walk';
import type { Step } from './steps';

/** In a larger race, rivals' steps would drown a screen reader. Their boards can still be read. */
const MOST_NARRATED_RACERS = 4;

export interface Caption {
  headline: string;
  detail?: string;
}

/** What a step that everybody took together came to: first who stands where, then who is left. */
export function captionOf(steps: Step[], racers: Racer[], round: Round): Caption | undefined {
  const [first] = steps;
  if (!first) return undefined;
  const count = (test: (step: Step) => boolean) => steps.filter(test).length;
  const survival = round.path !== undefined;
  if (first.outcome === 'pending') {
    const [up = 0, down = 0] = LANES.map((lane) => count((step) => step.lane === lane));
    const waiting = count(({ racer }) => racer.board.moves.at(-1)?.move === 'W');
    if (up + down + waiting === 0 || round.settings.rivalsSee !== 'moves')
      return { headline: t('bridge.willItHold') };
    return {
      headline: survival
        ? t('survival.standing', { up, down, waiting })
        : t('bridge.standing', { up, down }),
    };
  }
  const told = steps.find(({ lane }) => lane);
  const found = told && (told.outcome === 'held' ? told.lane : otherLane(told.lane));
  const holds = LANES.find((lane) => lane === (round.path?.at(-1) ?? found));
  const fell = count(({ outcome }) => outcome === 'broke');
  const left = survival
    ? racers.filter(({ board }) => isOpen(board) || board.status === 'solved').length
    : steps.length - fell;
  const share = Math.max(...steps.map(({ gained }) => gained));
  const winners = steps.filter(({ outcome }) => outcome === 'held');
  const [only] = winners.length === 1 ? winners : [];
  const payout = only
    ? t('survival.takes', { name: only.racer.name, coins: share })
    : t('survival.shared', { n: winners.length, coins: share });
  const carried = round.state === 'playing' ? t('survival.carried') : undefined;
  const facts = [
    survival && (winners.length > 0 ? payout : carried),
    fell > 0 && t('bridge.fallers', { n: fell }),
  ];
  return {
    headline: [
      holds && t('bridge.holds', { panel: t(`bridge.move.${holds}`) }),
      t('bridge.left', { n: left }),
    ]
      .filter(Boolean)
      .join(' '),
    detail: facts.filter(Boolean).join(' · '),
  };
}

/** What a screen reader hears of these steps: all that the scene shows of the way across. */
export function speechOf(
  steps: Step[],
  racers: Racer[],
  round: Round,
  caption?: Caption,
): string[] {
  const { settings } = round;
  const rivalsHeard =
    settings.pace === 'turns' ||
    (settings.pace === 'race' && racers.length <= MOST_NARRATED_RACERS);
  const lines = steps
    .filter(
      ({ outcome, racer, lane }) => outcome !== 'pending' && (racer.me || (rivalsHeard && lane)),
    )
    .map(({ racer }) => narrateWalk(racer.board, settings, racer.me ? undefined : racer.name));
  const told = caption && [caption.headline, caption.detail].filter(Boolean).join(' ');
  const nextPot = round.state === 'playing' && steps[0]?.outcome !== 'pending' && round.pot;
  return [
    ...(told ? [told] : []),
    ...lines,
    ...(nextPot ? [t('survival.pot', { n: nextPot })] : []),
  ];
}
