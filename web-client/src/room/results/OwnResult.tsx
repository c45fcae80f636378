import type { ComponentChildren } from 'preact';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { type Board, hasMoved } from '../../protocol/room';
import { Avatar } from '../../ui/avatar/Avatar';
import type { RoundProps } from '../view';
import { playedElsewhere } from '../visits/seenDaily';
import { Answers } from './Answers';
import { DailyComparison } from './DailyComparison';
import { ReviewLink } from './ReviewLink';
import './ownResult.css';

interface OwnResultProps extends RoundProps {
  board: Board;
  headline?: string;
  /** The ways to share it. */
  children: ComponentChildren;
}

/** How it went for a player who is done, in a round that goes on without them. */
export function OwnResult({ view, round, board, headline, children }: OwnResultProps) {
  const mode = modeOf(round.settings);
  const solved = board.status === 'solved';
  const elsewhere = playedElsewhere(view, round);
  // Until the round ends, a review has no replay, only the notes.
  const reviewable = round.state === 'over' || (mode.review.hasNotes?.(round) ?? true);
  return (
    <section class="card own-result stack">
      <div class="own-result-head">
        <Avatar look={view.me?.look ?? 0} mood={solved ? 'glad' : 'hurt'} />
        <h2>{headline ?? (solved ? t('play.own.solved') : t('play.own.failed'))}</h2>
        <b>{mode.boards.tally(board, round.settings)}</b>
      </div>
      {!solved && board.solution && (
        <mode.Solution {...round} {...board} solution={board.solution} />
      )}
      {elsewhere && <p class="hint">{elsewhere}</p>}
      <DailyComparison view={view} round={round} />
      <Answers round={round} board={board} />
      <div class="row fill">
        {children}
        {hasMoved(board) && reviewable && <ReviewLink view={view} round={round} />}
      </div>
    </section>
  );
}
