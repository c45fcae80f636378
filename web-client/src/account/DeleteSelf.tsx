import { t } from '../i18n/texts';
import { gameName } from '../modes/catalogue';
import { Button } from '../ui/Button';
import { useLoaded } from '../ui/hooks';
import { WaitingDots } from '../ui/Notice';
import { LoadFailure, Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import { deleteSelf, fetchDeletion, type OwnedRoom } from './api';

function Rooms({ heading, rooms }: { heading: string; rooms: OwnedRoom[] }) {
  if (rooms.length === 0) return null;
  return (
    <div class="stack tight">
      <p>{heading}</p>
      <ul class="bullets" aria-label={heading}>
        {rooms.map((room) => (
          <li key={room.code}>
            <bdi translate={false}>{room.title ?? gameName(room)}</bdi>{' '}
            <span class="tag">{room.code}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Says what will go, and only then offers the button. */
export function DeleteSelf() {
  const { value, error, reload } = useLoaded(fetchDeletion, []);
  const { attempt, problem } = useAttempt();
  if (error) return <LoadFailure error={error} retry={reload} />;
  if (!value) return <WaitingDots />;
  const { deleted, passedOn } = value;
  return (
    <>
      <p>{t('account.deleteQuestion')}</p>
      <Rooms heading={t('account.deleteRooms', { n: deleted.length })} rooms={deleted} />
      <Rooms heading={t('account.deletePassesOn', { n: passedOn.length })} rooms={passedOn} />
      <Problem message={problem} />
      <Button kind="danger" onClick={() => attempt(deleteSelf)}>
        {t('account.deleteConfirm')}
      </Button>
    </>
  );
}
