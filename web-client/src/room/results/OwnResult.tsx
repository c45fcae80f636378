import type { ComponentChildren } from 'preact';
import { gameOf } from '../../games/catalogue';
import { t } from '../../i18n/texts';
import type { Board } from '../../protocol/room';
import { Avatar } from '../../ui/Avatar';
import type { RoundProps } from '../view';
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
  const game = gameOf(round.settings);
  const solved = board.status === 'solved';
  // Until the round ends, a review has no replay, only the notes.
  const reviewable = round.state === 'over' || (game.canAnalyse?.(round) ?? true);
  return (
    <section class="card own-result stack">
      <div class="own-result-head">
        <Avatar look={view.me?.look ?? 0} mood={solved ? 'glad' : 'hurt'} />
        <h2>{headline ?? (solved ? t('play.own.solved') : t('play.own.failed'))}</h2>
        <b>{game.tally(board, round.settings)}</b>
      </div>
      {!solved && board.solution && <game.Solution {...board} solution={board.solution} />}
      <div class="row fill">
        {children}
        {board.moves.length > 0 && reviewable && <ReviewLink view={view} round={round} />}
      </div>
    </section>
  );
}
