import { useState } from 'preact/hooks';
import { audienceOf, isOpen } from '../../protocol/room';
import { useStore } from '../../state/store';
import { admissionRefusals } from '../people/admission';
import { isSetter } from '../play/Clue';
import { useUntilLastMoveShown } from '../play/lastMove';
import { WatchView } from '../play/WatchView';
import type { LiveView, RoundProps } from '../view';
import { VoteView } from './VoteView';

/** A running round for a viewer with no open board, who may have a vote. */
export function Watching(props: RoundProps<LiveView>) {
  const { view, round } = props;
  const audience = audienceOf(view.racers);
  const kicked = useStore(admissionRefusals)[view.room.code] === 'KICKED';
  const open = useUntilLastMoveShown(isOpen(audience?.board));
  // A host has a round to run, so starts with everybody in sight.
  const [voting, setVoting] = useState(!view.hosting);
  if (!audience || !open || view.me || kicked || isSetter(view, round))
    return <WatchView {...props} />;
  return voting ? (
    <VoteView view={view} round={round} audience={audience} onWatch={() => setVoting(false)} />
  ) : (
    <WatchView {...props} onVote={() => setVoting(true)} />
  );
}
