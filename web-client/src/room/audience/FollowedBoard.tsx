import { useEffect, useRef } from 'preact/hooks';
import { gameOf } from '../../games/catalogue';
import type { Racer } from '../../games/game';
import { t } from '../../i18n/texts';
import type { Round } from '../../protocol/room';
import { IconButton } from '../../ui/Button';
import { Medal } from '../badges';
import { Name } from '../Name';
import { WordsLeft } from './WordsLeft';
import './followed.css';

/** The one board that a watcher has chosen, large. */
export function FollowedBoard(props: { racer: Racer; round: Round; onClose(): void }) {
  const { racer, round, onClose } = props;
  const { board } = racer;
  const game = gameOf(round.settings);
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section
      ref={card}
      class={`followed ${game.boardShape}`}
      aria-label={t('audience.following', { name: racer.name })}
    >
      <div class="followed-head">
        {board.rank && <Medal place={board.rank} />}
        <Name player={racer} />
        <span class="muted">{game.tally(board, round.settings)}</span>
        <IconButton icon="close" label={t('audience.unfollow')} onClick={onClose} />
      </div>
      <div class="board-body">
        <game.Board board={board} settings={round.settings} puzzle={round.puzzle} />
      </div>
      <WordsLeft board={board} />
    </section>
  );
}
