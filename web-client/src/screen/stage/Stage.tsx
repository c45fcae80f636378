import { modeOf } from '../../modes/catalogue';
import type { OverviewProps } from '../../modes/props';
import { classes } from '../../ui/classes';
import { Paged } from '../Paged';
import { useFeatured } from './featured';
import { stageCards } from './StageCard';
import './stage.css';

/** How many boards of the usual width fit side by side at a size worth watching. */
const FEATURED = 4;

/** The game's picture of everybody, the few boards closest to winning large, and the rest compact. */
export function Stage({ racers, round }: OverviewProps) {
  const mode = modeOf(round.settings);
  const width = mode.boards.width?.({ racers, round }) ?? 1;
  const featured = useFeatured(racers, Math.max(2, Math.round(FEATURED / width)));
  // Wide boards have a picture of everybody above them, which needs the room more.
  const rest =
    mode.boards.shape === 'tall' ? racers.filter((racer) => !featured.includes(racer)) : [];
  const card = stageCards({ racers, round });
  return (
    <div class={classes('screen-stage', mode.boards.shape, rest.length > 0 && 'crowded')}>
      <div class="overview">
        <mode.Overview racers={racers} round={round} />
      </div>
      <div class="stage featured">
        <ul>{featured.map(card)}</ul>
      </div>
      {rest.length > 0 && (
        <Paged class="stage compact" items={rest}>
          {card}
        </Paged>
      )}
    </div>
  );
}
