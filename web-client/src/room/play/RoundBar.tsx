import type { ComponentChildren } from 'preact';
import { serverNow } from '../../connection/clock';
import { formatTimeLeft, joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { isAwaited } from '../../modes/paces';
import { isOpen, type Round } from '../../protocol/room';
import { classes } from '../../ui/classes';
import { playSound } from '../../ui/device/sound';
import { useChange, useSecondsUntil } from '../../ui/hooks';
import { Icon } from '../../ui/Icon';
import { currentVotes } from '../audience/Ballot';
import { trustLabel } from '../audience/Trust';
import { formatOf } from '../format/catalogue';
import { isMyTurn } from '../narration';
import { RulesInForce } from '../RulesInForce';
import { roundLabel } from '../roundLabel';
import { solvers } from '../standings/ranking';
import type { RoundProps, View } from '../view';

import { Clue, isSetter } from './Clue';
import './bar.css';

const URGENT_SECONDS = 5;
const HOUR_MILLIS = 3_600_000;

/** A long name gives way, so that the rest of the sentence can be read. */
function withName(
  id: 'play.turnOf' | 'play.waitingFor' | 'play.solvedBy',
  name: string,
): ComponentChildren {
  const [before, after] = t(id, { name: '\n' }).split('\n');
  return (
    <span class="with-name">
      {before}
      <bdi class="clipped" translate={false}>
        {name}
      </bdi>
      {after}
    </span>
  );
}

function headlineOf(view: View, round: Round): ComponentChildren {
  const { game, pace, goal } = modeOf(round.settings);
  const { title, headline } = formatOf(round.settings);
  if (round.state === 'over') return t('play.over');
  if (round.paused) return t('desk.paused');
  if (title) return headline?.(view, round) ?? view.room.settings.title ?? title();
  if (isMyTurn(view)) return pace.moves === 'inTurn' ? t('room.yourTurn') : t('play.yourPick');
  const awaited = view.racers.filter(({ board }) => isAwaited(board, pace));
  const [first] = awaited;
  if (first && view.racers.length > 1) {
    if (pace.moves === 'inTurn') return withName('play.turnOf', first.name);
    return awaited.length > 1
      ? t('play.waitingForMany', { n: awaited.length })
      : withName('play.waitingFor', first.name);
  }
  const winner = solvers(view.racers)[0]?.player;
  // With several puzzles, the first to finish may not have solved them all.
  if (winner && !winner.me && !winner.board.past) return withName('play.solvedBy', winner.name);
  if (isSetter(view, round)) return t('play.watchThem');
  return isOpen(view.me?.board) ? goal(round, view.me?.board) : t(game.name);
}

function Clock({ deadline, round, mine }: { deadline: number; round: Round; mine: boolean }) {
  // No clock runs during the countdown.
  const whole = Math.round((deadline - round.startsAt) / 1000);
  const seconds = Math.min(useSecondsUntil(deadline, round.pausedAt), whole);
  const urgent = seconds <= URGENT_SECONDS;
  useChange(seconds, () => urgent && mine && playSound('tick'));
  return (
    <span class={classes('clock', urgent && 'urgent')} role="timer" aria-label={t('play.timeLeft')}>
      <Icon name={round.paused ? 'pause' : 'clock'} />
      {formatTimeLeft(seconds)}
    </span>
  );
}

export function RoundBar({ view, round, children }: RoundProps & { children?: ComponentChildren }) {
  const deadline = Math.min(round.turnEndsAt ?? Infinity, round.endsAt ?? Infinity);
  // Someone alone with hours to spare needs the bar's space more than a clock.
  const unhurried =
    formatOf(round.settings).playedAnyTime &&
    view.racers.length === 1 &&
    deadline - serverNow() > HOUR_MILLIS;
  const myTurn = isMyTurn(view);
  const votes = currentVotes(view.room);
  const board = view.me?.board;
  const mode = modeOf(round.settings);
  const tally = board && mode.boards.tally(board, round.settings);
  const warning = mode.warning?.({ racers: view.racers, round });
  const cost = board && mode.ranking.tieBreakIsLive && mode.ranking.tieBreak?.(board, round);
  return (
    <div class="round-head">
      <div class={classes('round-bar', myTurn && 'my-turn')}>
        <div class="clipped">
          <h1 class="clipped">{headlineOf(view, round)}</h1>
          <p>
            {joinFacts([
              roundLabel(round, view.room),
              view.me?.team && t('teams.name', { team: view.me.team }),
              tally,
              cost,
              view.me && votes && t('audience.voted', { n: votes.total }),
              trustLabel({ view, settings: round.settings }),
            ])}
          </p>
          <RulesInForce settings={round.settings} />
          {warning && <strong class="tag round-warning">{warning}</strong>}
        </div>
        {round.state === 'playing' && deadline < Infinity && !unhurried && (
          <Clock deadline={deadline} round={round} mine={myTurn} />
        )}
        {children}
      </div>
      <Clue view={view} round={round} />
    </div>
  );
}
