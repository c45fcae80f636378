import { useState } from 'preact/hooks';
import { fragment } from '../connection/address';
import { fetchGuest } from '../connection/api';
import { becomeGuest, knownGuest } from '../connection/guest';
import { failedWith, messageOf } from '../connection/http';
import { t } from '../i18n/texts';
import { recentVisits } from '../room/visits/visits';
import { rememberedName } from '../state/name';
import { useStore } from '../state/store';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';

/** Opens a link made by "Continue on another device". It asks first, since anybody can send somebody such a link. */
export function AcceptTransfer() {
  const fields = useStore(fragment);
  const [problem, setProblem] = useState('');
  const [hasSeats] = useState(() => recentVisits().length > 0);
  const token = fields.get('guest');
  if (!token || token === knownGuest()?.token) return null;

  const arrive = async () => {
    try {
      becomeGuest(await fetchGuest(token));
      rememberedName.write(fields.get('name') ?? '');
      location.reload();
    } catch (error) {
      setProblem(failedWith(error, 401) ? t('shell.badTransfer') : messageOf(error));
    }
  };
  return (
    <Dialog title={t('shell.arrival')} onClose={() => fragment.set(new URLSearchParams())}>
      <p>
        {t('shell.arrivalDetail')} {hasSeats && t('shell.arrivalReplaces')}
      </p>
      <Problem message={problem} />
      <Button kind="primary" onClick={arrive}>
        {t('shell.arrive')}
      </Button>
    </Dialog>
  );
}
