import { modeOf } from '../../modes/catalogue';
import { ReactionBar } from '../audience/Reactions';
import { DeskOrJoinForm } from '../desk/DeskOrJoinForm';
import { formatOf } from '../format/catalogue';
import { Preparation } from '../Preparation';
import type { PanelProps } from '../panel';
import { Boards } from '../play/Boards';
import { Standings } from '../standings/Standings';
import type { LiveView, RoundProps } from '../view';
import { DailyComparison } from './DailyComparison';
import { Outcome } from './Outcome';
import { ReviewLink } from './ReviewLink';
import { Share } from './Share';
import { verdictOf } from './verdict';

const BOARDS_BESIDE_PODIUM = 4;

export function Results(props: RoundProps<LiveView> & PanelProps) {
  const { view, round } = props;
  const { Records, outdatedNote } = formatOf(round.settings);
  const { NextRound, playedAnyTime } = formatOf(view.room.settings);
  const multiplayer = view.players.length > 1;
  const few = multiplayer && view.players.length <= BOARDS_BESIDE_PODIUM;
  const boards = <Boards racers={view.racers} round={round} />;
  return (
    <main class="page results stack" data-multiplayer={multiplayer}>
      <DeskOrJoinForm view={view} round={round} />
      <div class="columns">
        <div class="stack">
          <section class="card stack">
            <Outcome view={view} round={round} note={outdatedNote?.(round, view.room.settings)} />
            <DailyComparison view={view} round={round} />
            <div class="row fill">
              <Share view={view} round={round} />
              <ReviewLink view={view} round={round} />
            </div>
          </section>
          {!playedAnyTime && <Preparation view={view} />}
          <ReactionBar view={view} />
        </div>
        {multiplayer && (
          <div class="stack">
            <div class="card">
              <Standings view={view} round={round} totals={verdictOf(view, round).final} />
            </div>
            {few && boards}
          </div>
        )}
      </div>
      {!few && (multiplayer || !modeOf(round.settings).finale) && boards}
      {Records && <Records view={view} round={round} />}
      <div class="next-step">
        <NextRound {...props} />
      </div>
    </main>
  );
}
