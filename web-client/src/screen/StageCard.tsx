import { gameOf } from '../games/catalogue';
import type { BoardProps, OverviewProps, Racer } from '../games/game';
import { t } from '../i18n/texts';
import { isAwaited, isOut } from '../protocol/room';
import { WordsLeft } from '../room/audience/WordsLeft';
import { Place } from '../room/badges';
import { placesOf } from '../room/ranking';
import { classes } from '../ui/classes';
import { Icon } from '../ui/Icon';
import { memo } from '../ui/memo';
import { FittedName } from './FittedName';
import './stageCard.css';

interface StageCardProps extends Omit<BoardProps, 'board'> {
  racer: Racer;
  place?: number;
}

/** One board that fills the cell it is given. Its badges stand beside the tiles, never on them. */
const StageCard = memo(({ racer, place, settings, puzzle }: StageCardProps) => {
  const game = gameOf(settings);
  const { board } = racer;
  const awaited = isAwaited(board, settings);
  const solved = board.status === 'solved';
  const out = isOut(board);
  return (
    <li
      class={classes('stage-card', awaited && 'awaited', solved && 'solved', out && 'out')}
      aria-label={racer.name}
    >
      <FittedName player={racer} />
      <div class="stage-board">
        <game.Board board={board} settings={settings} puzzle={puzzle} />
      </div>
      <div class="stage-status">
        <Place place={place} won={board.rank !== undefined} />
        <span class="tally">{game.tally(board, settings)}</span>
        {board.picked && (
          <span class="word-ready" role="img" aria-label={t('room.picked')}>
            <Icon name="check" />
          </span>
        )}
      </div>
      <WordsLeft board={board} />
    </li>
  );
});

/** A function that draws any of these racers as a card, with their place among them. */
export function stageCards({ racers, round }: OverviewProps) {
  const places = placesOf(racers, gameOf(round.settings));
  return (racer: Racer) => (
    <StageCard
      key={racer.id}
      racer={racer}
      place={places.get(racer.id)}
      settings={round.settings}
      puzzle={round.puzzle}
    />
  );
}
