import { knownGuest } from '../connection/guest';
import { t } from '../i18n/texts';
import { DialogButton } from '../ui/Dialog';
import { lazy } from '../ui/lazy';

/** The parts of this folder that other pages show. None is part of the first page. */
export const AcceptTransfer = lazy(async () => (await import('./AcceptTransfer')).AcceptTransfer);
export const HostKeyDialog = lazy(async () => (await import('./HostKeyDialog')).HostKeyDialog);
export const RecoveryOffer = lazy(async () => (await import('./RecoveryCode')).RecoveryOffer);
const TransferLink = lazy(async () => (await import('./TransferLink')).TransferLink);

export function TransferButton() {
  if (!knownGuest()) return null;
  return (
    <DialogButton icon="qr" label={t('account.transfer')}>
      <TransferLink />
    </DialogButton>
  );
}
