import { useConnection } from '../connection/useConnection';
import { isOpen } from '../protocol/room';
import { useStore } from '../state/store';
import { useChange } from '../ui/hooks';
import { LinkButton, navigate } from '../ui/navigation';
import { text } from './text';

export function BackToRoom({ code }: { code: string }) {
  return (
    <LinkButton to={`r/${code}`} kind="primary" icon="previous">
      {text.backToRoom}
    </LinkButton>
  );
}

/** Keeps a player online while they read a review, and takes them back when a round starts. */
export function StayInRoom({ code }: { code: string }) {
  const { room, me } = useStore(useConnection(code).state);
  const awaited = isOpen(room?.seats.find((seat) => seat.id === me)?.board);
  useChange(room?.round?.number, (before) => {
    if (before !== undefined && awaited) navigate(`r/${code}`);
  });
  return awaited ? <p>{text.roundIsOn}</p> : null;
}
