import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Racer } from '../../modes/props';
import { setupOf } from '../../modes/props';
import type { Round } from '../../protocol/room';
import { IconButton } from '../../ui/Button';
import { Name } from '../Name';
import { Medal } from '../standings/badges';
import './followed.css';

/** The one board that a watcher has chosen, large. */
export function FollowedBoard(props: { racer: Racer; round: Round; onClose(): void }) {
  const { racer, round, onClose } = props;
  const { board } = racer;
  const mode = modeOf(round.settings);
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section
      ref={card}
      class={`followed ${mode.boards.shape}`}
      aria-label={t('audience.following', { name: racer.name })}
    >
      <div class="followed-head">
        {board.rank && <Medal place={board.rank} />}
        <Name player={racer} />
        <span class="muted">{mode.boards.tally(board, round.settings)}</span>
        <IconButton icon="close" label={t('audience.unfollow')} onClick={onClose} />
      </div>
      <div class="board-body">
        <mode.boards.Board board={board} setup={setupOf(round)} />
      </div>
      {mode.boards.Footer && <mode.boards.Footer board={board} />}
    </section>
  );
}
