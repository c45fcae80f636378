import { useState } from 'preact/hooks';
import { usePublicRoot } from '../connection/usePublicRoot';
import { t } from '../i18n/texts';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { useInterval, useLoaded } from '../ui/hooks';
import { WaitingDots } from '../ui/Notice';
import { path } from '../ui/navigation';
import { LoadFailure } from '../ui/Problem';
import { QrCode } from '../ui/QrCode';
import { newTransferCode } from './api';

const LIFETIME_MILLIS = 600_000;

/** The code travels in the fragment, which a browser sends to no server and no log. */
function FreshLink({ renew }: { renew(): void }) {
  const root = usePublicRoot();
  const { value, error } = useLoaded(newTransferCode, []);
  const [expired, setExpired] = useState(false);
  useInterval(() => setExpired(true), LIFETIME_MILLIS);
  if (error) return <LoadFailure error={error} retry={renew} />;
  if (!value) return <WaitingDots />;
  const link = `${root}${path.value === 'me' ? '' : path.value}#transfer=${value.code}`;
  return (
    <>
      {expired ? (
        <p>{t('account.transferExpired')}</p>
      ) : (
        <>
          <QrCode address={link} label={t('account.transferQr')} />
          <CopyButton label={t('account.transferCopy')} content={link} />
        </>
      )}
      <Button kind="quiet" icon="retry" onClick={renew}>
        {t('account.transferAgain')}
      </Button>
    </>
  );
}

export function TransferLink() {
  const [count, setCount] = useState(0);
  return (
    <>
      <p>{t('account.transferDetail')}</p>
      <FreshLink key={count} renew={() => setCount(count + 1)} />
    </>
  );
}
