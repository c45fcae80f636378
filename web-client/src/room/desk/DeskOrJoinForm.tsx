import { lazy } from '../../ui/lazy';
import { formatOf } from '../format/catalogue';
import { JoinForm } from '../people/JoinForm';
import { usePurpose } from '../settings/purpose';
import type { LiveView, RoundProps } from '../view';

const Desk = lazy(async () => (await import('./Desk')).Desk);

export function hasDesk({ view, round }: RoundProps<LiveView>): boolean {
  return view.hosting && !view.me && !formatOf(round.settings).playedAnyTime;
}

/**
 * A host who has started without a seat has a game to run, and needs no name field. A teacher who
 * plays gets the desk between rounds.
 */
export function DeskOrJoinForm(props: RoundProps<LiveView>) {
  const { view, round } = props;
  const teaches = usePurpose(view.room) === 'class' && view.owning;
  const betweenRounds = round.state === 'over' && !formatOf(round.settings).playedAnyTime;
  return hasDesk(props) || (teaches && betweenRounds) ? (
    <Desk {...props} />
  ) : (
    <JoinForm view={props.view} />
  );
}
