import type { ComponentChildren } from 'preact';
import { modeOf } from '../../modes/catalogue';
import type { Racer } from '../../modes/props';
import { Throttled } from '../../ui/Throttled';
import { ReactionBar } from '../audience/Reactions';
import { PauseCover } from '../desk/PauseCover';
import { FirstTime } from '../intro/FirstTime';
import { byStanding } from '../standings/ranking';
import { Standings } from '../standings/Standings';
import type { LiveView, RoundProps } from '../view';
import { Rivals } from './Boards';
import { Countdown } from './Countdown';
import { RecordsButton } from './RecordsButton';
import { RoundBar } from './RoundBar';
import './play.css';

const MOST_WIDE_BOARDS = 24;
const LEADERS_IN_A_CROWD = 6;
/** A crowd's leaders change faster than they can be read, and each change costs the picture frames. */
const LEADERS_MILLIS = 900;

interface PlayViewProps extends RoundProps<LiveView> {
  me: Racer;
  /** More buttons for the bar above the board. */
  children?: ComponentChildren;
}

export function PlayView({ view, round, me, children }: PlayViewProps) {
  const mode = modeOf(round.settings);
  const others = view.racers.filter((racer) => !racer.me);
  // Wide boards come with a picture of everybody, and the players' sheet has every board.
  const crowded = mode.boards.shape === 'wide' && others.length > MOST_WIDE_BOARDS;
  const rivals = crowded ? byStanding(others).slice(0, LEADERS_IN_A_CROWD) : others;
  const lag = crowded ? LEADERS_MILLIS : 0;
  return (
    <main class={`play ${mode.boards.shape}`} tabIndex={-1} data-alone={rivals.length === 0}>
      <RoundBar view={view} round={round}>
        <RecordsButton view={view} round={round} />
        {children}
      </RoundBar>
      <div class="own-board">
        <mode.Play me={me} racers={view.racers} round={round} moves={view.connection.moves} />
      </div>
      <Throttled millis={lag}>
        <Rivals racers={rivals} round={round} leaders={crowded} />
      </Throttled>
      {rivals.length > 0 && (
        <div class="play-side stack">
          <div class="card">
            <Throttled millis={lag}>
              <Standings view={view} round={round} most={8} />
            </Throttled>
          </div>
          <ReactionBar view={view} />
        </div>
      )}
      <FirstTime view={view} round={round} />
      <Countdown view={view} round={round} />
      <PauseCover view={view} round={round} />
    </main>
  );
}
