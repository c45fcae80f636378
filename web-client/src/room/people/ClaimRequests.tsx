import { t } from '../../i18n/texts';
import { savedStore } from '../../state/saved';
import { useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { sendCommand } from '../sendCommand';
import type { LiveView } from '../view';
import { claimable, claimNumber } from './claimable';

const KEPT = 100;

const ignored = savedStore<string[]>('ignoredClaims', []);

/** One request at a time, and no dialog, so that strangers can't cover a host's screen with them. */
export function ClaimRequests({ view }: { view: LiveView }) {
  const dismissed = useStore(ignored);
  const request = claimable(view)
    .flatMap(({ id, name, claims = [] }) =>
      claims.map((guest) => ({ name, guest, key: id + guest })),
    )
    .find(({ key }) => !dismissed.includes(key));
  if (!view.owning || !request) return null;
  const { name, guest, key } = request;
  return (
    <aside class="claim claim-request stack tight" aria-label={t('claim.request', { name })}>
      <b>{t('claim.request', { name })}</b>
      <p>{t('claim.check', { name, number: claimNumber(guest) })}</p>
      <div class="row fill">
        <Button onClick={() => ignored.set([...dismissed, key].slice(-KEPT))}>
          {t('claim.ignore')}
        </Button>
        <Button kind="primary" onClick={() => sendCommand(view.connection, 'grant', { guest })}>
          {t('claim.grant')}
        </Button>
      </div>
    </aside>
  );
}
