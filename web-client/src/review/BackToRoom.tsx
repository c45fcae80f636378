import { useConnection } from '../connection/useConnection';
import { t } from '../i18n/texts';
import { isOpen } from '../protocol/room';
import { useStore } from '../state/store';
import { useChange } from '../ui/hooks';
import { LinkButton, navigate } from '../ui/navigation';

export function BackToRoom({ code }: { code: string }) {
  return (
    <LinkButton to={`r/${code}`} kind="primary" icon="previous">
      {t('review.backToRoom')}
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
  return awaited ? <p>{t('review.roundIsOn')}</p> : null;
}
