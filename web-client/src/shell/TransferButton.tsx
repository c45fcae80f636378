import { knownGuest } from '../connection/guest';
import { usePublicRoot } from '../connection/usePublicRoot';
import { t } from '../i18n/texts';
import { rememberedName } from '../state/name';
import { CopyButton } from '../ui/CopyButton';
import { DialogButton } from '../ui/Dialog';
import { path } from '../ui/navigation';
import { QrCode } from '../ui/QrCode';

/** The token travels in the fragment, which a browser sends to no server and no log. */
function PersonalLink({ token }: { token: string }) {
  const fields = new URLSearchParams({ guest: token, name: rememberedName.read() });
  const link = `${usePublicRoot()}${path.value}#${fields}`;
  return (
    <>
      <p>{t('shell.transferDetail')}</p>
      <QrCode address={link} label={t('shell.transferQr')} />
      <CopyButton label={t('shell.copyTransfer')} content={link} />
    </>
  );
}

export function TransferButton() {
  const guest = knownGuest();
  if (!guest) return null;
  return (
    <DialogButton icon="qr" label={t('shell.transfer')}>
      <PersonalLink token={guest.token} />
    </DialogButton>
  );
}
