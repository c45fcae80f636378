import { useState } from 'preact/hooks';
import { usePublicRoot } from '../connection/usePublicRoot';
import { formatMoment } from '../i18n/format';
import { language, t } from '../i18n/texts';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Dialog, DialogButton } from '../ui/Dialog';
import { useLoaded } from '../ui/hooks';
import { LoadFailure, Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import { fetchRecovery, newRecoveryCode, type Recovery } from './api';
import { SecretForm } from './SecretForm';
import './account.css';

function longDate(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { dateStyle: 'long' });
}

/** Printing it prints nothing else of the page. */
function Sheet({ made, onClose }: { made: Recovery; onClose(): void }) {
  const { code = '', replacedAt } = made;
  const address = `${usePublicRoot()}me`;
  return (
    <Dialog title={t('account.recovery')} onClose={onClose}>
      <div class="recovery-sheet stack">
        <p class="recovery-code" translate={false}>
          {code}
        </p>
        <p>{t('account.recoverySheet', { address })}</p>
        {replacedAt && <p>{t('account.recoveryStarts', { time: formatMoment(replacedAt) })}</p>}
      </div>
      <div class="row fill">
        <Button kind="primary" onClick={() => print()}>
          {t('report.print')}
        </Button>
        <CopyButton label={t('account.recoveryCopy')} content={code} />
      </div>
      <p class="hint">{t('account.recoveryOnce')}</p>
    </Dialog>
  );
}

/** Kept until the page reloads, since a sheet that was closed too soon would take a week to replace. */
let latest: Recovery | undefined;

function useRecovery() {
  const { value: status, error, reload } = useLoaded(fetchRecovery, []);
  const [shown, show] = useState<Recovery>();
  const make = async (current?: string) => {
    latest = await newRecoveryCode(current);
    show(latest);
    reload();
  };
  const sheet = shown && <Sheet made={shown} onClose={() => show(undefined)} />;
  // Signing out everywhere cancels a code that was waiting to take over.
  const cancelled = latest?.replacedAt && status && !status.replacedAt;
  const again = latest && !cancelled && (
    <Button onClick={() => show(latest)}>{t('account.recoveryAgain')}</Button>
  );
  return { status, error, reload, make, sheet, again };
}

function MakeButton({ label, make }: { label: string; make(): Promise<void> }) {
  const { attempt, problem } = useAttempt();
  return (
    <>
      <Button icon="lock" onClick={() => attempt(make)}>
        {label}
      </Button>
      <Problem message={problem} />
    </>
  );
}

/** For whoever owns a class or a club, until they have a code. */
export function RecoveryOffer() {
  const { status, make, sheet, again } = useRecovery();
  if (sheet || again) return sheet ?? again;
  if (!status || status.since) return null;
  return (
    <aside class="recovery-offer row spread" aria-label={t('account.recovery')}>
      <p class="hint">{t('account.recoveryOffer')}</p>
      <MakeButton label={t('account.recoveryMake')} make={make} />
    </aside>
  );
}

export function RecoveryCode() {
  const { status, error, reload, make, sheet, again } = useRecovery();
  if (sheet) return sheet;
  if (error) return <LoadFailure error={error} retry={reload} />;
  if (!status) return null;
  if (!status.since) return <MakeButton label={t('account.recoveryMake')} make={make} />;
  return (
    <>
      <p>{t('account.recoverySince', { date: longDate(status.since) })}</p>
      <Problem
        message={
          status.replacedAt !== undefined &&
          t('account.recoveryWaiting', { time: formatMoment(status.replacedAt) })
        }
      />
      {again}
      <DialogButton icon="retry" label={t('account.recoveryReplace')}>
        <SecretForm
          label={t('account.recoveryPresent')}
          action={t('account.recoveryReplaceNow')}
          submit={make}
        />
        <hr />
        <p>{t('account.recoveryLost')}</p>
        <MakeButton label={t('account.recoveryReplaceLater')} make={make} />
      </DialogButton>
    </>
  );
}
