import { useRef } from 'preact/hooks';
import { serverNow } from '../../connection/clock';
import { formatClock } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { isOpen } from '../../protocol/room';
import { classes } from '../../ui/classes';
import { useChange, useInterval, useJustChanged, useRedraw } from '../../ui/hooks';
import { type Incident, incidentsBetween } from './incidents';
import type { BattleBoard, BattleRound, Fighter } from './state';
import './lifeClock.css';

const REDRAW_MILLIS = 250;
const CHANGE_MILLIS = 2500;
const HIT_SECONDS = 15;
export const LOW_SECONDS = 15;

/** The time by which the clocks are read. They stand still in the countdown and in a pause. */
export function useBattleTime({ state, startsAt, pausedAt }: BattleRound): number {
  const running = state === 'playing' && pausedAt === undefined;
  useInterval(useRedraw(), running ? REDRAW_MILLIS : undefined);
  return Math.max(startsAt, pausedAt ?? serverNow());
}

export function useIncidents(fighters: Fighter[], tell: (incidents: Incident[]) => void): void {
  useChange(fighters, (before) => {
    const incidents = incidentsBetween(before, fighters);
    if (incidents.length > 0) tell(incidents);
  });
}

interface ClockProps {
  board: BattleBoard;
  round: BattleRound;
  now: number;
}

export function secondsLeft({ board: { lifeEndsAt }, round, now }: ClockProps): number | undefined {
  if (lifeEndsAt === undefined) return undefined;
  return Math.min(round.settings.lifeSeconds, Math.max(0, Math.ceil((lifeEndsAt - now) / 1000)));
}

export function gainInWords({ gainMillis = 0 }: BattleBoard): string | undefined {
  const n = Math.round(Math.abs(gainMillis) / 1000);
  return n === 0 ? undefined : t(gainMillis > 0 ? 'battle.gain' : 'battle.loss', { n });
}

/** The time just won or lost. It stays long enough to be read without its animation. */
export function TimeChange({ board }: { board: BattleBoard }) {
  const { tries, hit, gainMillis = 0 } = board;
  const key = `${tries} ${hit?.count}`;
  const fresh = useJustChanged(key, CHANGE_MILLIS);
  const latest = useRef({ key, hits: hit?.count, wasHit: false });
  if (latest.current.key !== key)
    latest.current = { key, hits: hit?.count, wasHit: hit?.count !== latest.current.hits };
  const { wasHit } = latest.current;
  const text = wasHit ? t('battle.loss', { n: HIT_SECONDS }) : gainInWords(board);
  if (!fresh || !text) return null;
  return (
    <b
      key={key}
      class={classes('time-change', (wasHit || gainMillis < 0) && 'lost')}
      aria-hidden="true"
    >
      {text}
    </b>
  );
}

function stateOf(board: BattleBoard): string {
  if (isOpen(board)) return t('battle.down');
  return board.rank ? t('room.place', { place: board.rank }) : t('battle.out');
}

/** The time that a player has left, in figures and as a bar. */
export function LifeClock({ label, ...props }: ClockProps & { label?: string }) {
  const seconds = secondsLeft(props);
  const stopped = seconds === undefined;
  return (
    <span
      class={classes('life-clock', stopped ? 'stopped' : seconds <= LOW_SECONDS && 'low')}
      style={{ '--left': (seconds ?? 0) / props.round.settings.lifeSeconds }}
      role="timer"
      aria-label={label}
    >
      <b>{stopped ? stateOf(props.board) : formatClock(seconds)}</b>
      <i />
    </span>
  );
}
