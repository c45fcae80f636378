import { clearAddressFragment, rereadFragment } from '../connection/address';
import { t } from '../i18n/texts';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import { acceptTransfer } from './api';
import { LeftBehind } from './LeftBehind';

/** Opens a link made by "Continue on another device". It asks first, since anybody can send somebody such a link. */
export function AcceptTransfer({ code }: { code: string }) {
  const { attempt, problem } = useAttempt();
  const close = () => {
    clearAddressFragment();
    rereadFragment();
  };
  return (
    <Dialog title={t('account.arrival')} onClose={close}>
      <p>{t('account.arrivalDetail')}</p>
      <LeftBehind />
      <Problem message={problem} />
      <Button kind="primary" onClick={() => attempt(() => acceptTransfer(code))}>
        {t('account.arrive')}
      </Button>
    </Dialog>
  );
}
