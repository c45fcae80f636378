import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { isAwaited } from '../../modes/paces';
import type { BoardProps, OverviewProps, Racer } from '../../modes/props';
import { setupOf } from '../../modes/props';
import { isOut } from '../../protocol/room';
import { Place } from '../../room/standings/badges';
import { placesOf } from '../../room/standings/ranking';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import { memo } from '../../ui/memo';
import { FittedName } from '../FittedName';
import './stageCard.css';

interface StageCardProps extends Omit<BoardProps, 'board'> {
  racer: Racer;
  place?: number;
}

/** One board that fills the cell it is given. Its badges stand beside the tiles, never on them. */
const StageCard = memo(({ racer, place, setup }: StageCardProps) => {
  const { settings } = setup;
  const mode = modeOf(settings);
  const { board } = racer;
  const awaited = isAwaited(board, mode.pace);
  const solved = board.status === 'solved';
  const out = isOut(board);
  return (
    <li
      class={classes('stage-card', awaited && 'awaited', solved && 'solved', out && 'out')}
      aria-label={racer.name}
    >
      <FittedName player={racer} />
      <div class="stage-board">
        <mode.boards.Board board={board} setup={setup} />
      </div>
      <div class="stage-status">
        <Place place={place} won={board.rank !== undefined} />
        <span class="tally">{mode.boards.tally(board, settings)}</span>
        {board.picked && (
          <span class="ready-mark" role="img" aria-label={t('room.picked')}>
            <Icon name="check" />
          </span>
        )}
      </div>
      {mode.boards.Footer && <mode.boards.Footer board={board} />}
    </li>
  );
});

/** A function that draws any of these racers as a card, with their place among them. */
export function stageCards({ racers, round }: OverviewProps) {
  const places = placesOf(racers);
  return (racer: Racer) => (
    <StageCard key={racer.id} racer={racer} place={places.get(racer.id)} setup={setupOf(round)} />
  );
}
