import { addressOf } from '../../connection/address';
import { fetchInvitationKey } from '../../connection/api';
import type { RoomConnection } from '../../connection/roomConnection';
import { usePublicRoot, useRoomAddress } from '../../connection/usePublicRoot';
import { t } from '../../i18n/texts';
import { streamLink } from '../../modes/catalogue';
import { OverlayButton } from '../../overlay/OverlayButton';
import { Store, useStore } from '../../state/store';
import { Button, IconButton } from '../../ui/Button';
import { CopyButton, hasShareSheet } from '../../ui/CopyButton';
import { DialogButton } from '../../ui/Dialog';
import { useLoaded } from '../../ui/hooks';
import { Icon } from '../../ui/Icon';
import { LoadFailure } from '../../ui/Problem';
import { QrCode } from '../../ui/QrCode';
import { toast } from '../../ui/toast';
import { formatOf } from '../format/catalogue';
import { sendCommand } from '../sendCommand';
import { type Purpose, useHidesCode, usePurpose } from '../settings/purpose';
import type { LiveView } from '../view';
import './invite.css';

/** The room's code, address and QR code. None of them carries the invitation's key. */
export function RoomAddress({ code }: { code: string }) {
  const address = useRoomAddress(code);
  return (
    <div class="room-sign">
      <div>
        <span class="hint">{t('lobby.code')}</span>
        <span class="room-code" translate={false} role="img" aria-label={[...code].join(' ')}>
          {[...code].map((character, index) => (
            <b key={index}>{character}</b>
          ))}
        </span>
        <span class="room-address" translate={false}>
          {usePublicRoot().replace(/^https?:\/\//, '')}
          <wbr />
          r/{code}
        </span>
      </div>
      <QrCode address={address} label={t('lobby.qr')} />
    </div>
  );
}

/** Shared, since the lobby and the dialog over it both offer the invitation. */
const renewalCount = new Store(0);

/** The key is drawn only on request, since a host's screen may be on a stream. */
function Invitation({ connection, brief }: { connection: RoomConnection; brief: boolean }) {
  const { code } = connection;
  const renewals = useStore(renewalCount);
  const renew = async () => {
    if (!(await sendCommand(connection, 'renewInvitation', {}))) return;
    renewalCount.set(renewals + 1);
    toast(t('lobby.renewed'));
  };
  const address = useRoomAddress(code);
  const { value, error, reload } = useLoaded(
    async () => ({ key: await fetchInvitationKey(code), renewals }),
    [code, renewals],
  );
  // Until the new key has come, there must be no old one to copy.
  const key = value?.renewals === renewals && value.key;
  if (!key) return error ? <LoadFailure error={error} retry={reload} /> : null;
  const link = `${address}#${new URLSearchParams({ key })}`;
  const copy = <CopyButton kind="primary" label={t('lobby.copyInvitation')} content={link} />;
  if (brief) return copy;
  return (
    <div class="stack tight">
      {copy}
      <details>
        <summary>{t('lobby.showInvitation')}</summary>
        <QrCode address={link} label={t('lobby.invitationQr')} />
      </details>
      <Button icon="retry" onClick={renew}>
        {t('lobby.renew')}
      </Button>
      <p class="hint">{t('lobby.renewHint')}</p>
    </div>
  );
}

/** With `more`, which leads to all the tools, it has only those for what the room is for. */
export function Invite({ view, more }: { view: LiveView; more?(): void }) {
  const { code, settings } = view.room;
  const inviteOnly = settings.seating === 'invite';
  const purpose = usePurpose(view.room);
  const offers = (...purposes: Purpose[]) => !more || (view.hosting && purposes.includes(purpose));
  const sends = !inviteOnly && hasShareSheet();
  const address = useRoomAddress(code);
  const note = sends && formatOf(settings).invitationNote?.();
  return (
    <>
      {useHidesCode(code) ? (
        <div>
          <details>
            <summary>{t('lobby.showCode')}</summary>
            <RoomAddress code={code} />
          </details>
          <p class="hint">{t('lobby.addressBarHint')}</p>
        </div>
      ) : (
        <RoomAddress code={code} />
      )}
      {inviteOnly && <p class="hint">{t('lobby.inviteOnlyHint')}</p>}
      {inviteOnly && view.hosting && <Invitation connection={view.connection} brief={!!more} />}
      <div class="row fill">
        <CopyButton
          share={sends}
          label={
            inviteOnly
              ? t('lobby.copyWatchLink')
              : sends
                ? t('lobby.sendLink')
                : t('lobby.copyLink')
          }
          content={note ? `${note}\n${address}` : address}
        />
        {offers('class') && (
          <a
            class="button plain"
            href={addressOf(`r/${code}/screen`)}
            target="_blank"
            rel="noopener"
          >
            <Icon name="screen" />
            {t('lobby.bigScreen')}
          </a>
        )}
        {offers('stream') && <OverlayButton code={code} />}
        {!more && view.owning && streamLink && !formatOf(settings).playedAnyTime && (
          <DialogButton icon="people" label={t('audience.homeAction')}>
            <streamLink.Setup room={view.room} connection={view.connection} />
          </DialogButton>
        )}
        {more && <IconButton icon="more" label={t('lobby.moreWays')} onClick={more} />}
      </div>
    </>
  );
}
