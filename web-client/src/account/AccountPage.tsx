import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { resumeGuest } from '../connection/guest';
import { t } from '../i18n/texts';
import { Header } from '../shell/Header';
import { ConfirmButton, DialogButton } from '../ui/Dialog';
import { useLoaded } from '../ui/hooks';
import { Link, useTitle } from '../ui/navigation';
import { LoadFailure, Problem } from '../ui/Problem';
import { toast } from '../ui/toast';
import { useAttempt } from '../ui/useAttempt';
import { recoverWith, signOutElsewhere } from './api';
import { DeleteSelf } from './DeleteSelf';
import { LeftBehind } from './LeftBehind';
import { TransferButton } from './lazy';
import { RecoveryCode } from './RecoveryCode';
import { SecretForm } from './SecretForm';
import './account.css';

function Section(props: { title: string; detail: string; children: ComponentChildren }) {
  return (
    <section class="card stack tight" aria-label={props.title}>
      <h2>{props.title}</h2>
      <p class="muted">{props.detail}</p>
      {props.children}
    </section>
  );
}

function OwnSections() {
  // A reset cancels a waiting recovery code, so that part is then read again.
  const [resets, setResets] = useState(0);
  const { attempt, problem } = useAttempt();
  const signOut = async () => {
    await signOutElsewhere();
    toast(t('account.signOutDone'));
    setResets(resets + 1);
  };
  return (
    <>
      <Section title={t('account.devices')} detail={t('account.devicesDetail')}>
        <div class="row fill">
          <TransferButton />
          <ConfirmButton
            label={t('account.signOut')}
            question={t('account.signOutQuestion')}
            onConfirm={() => attempt(signOut)}
          />
        </div>
        <Problem message={problem} />
      </Section>
      <Section title={t('account.recovery')} detail={t('account.recoveryDetail')}>
        <RecoveryCode key={resets} />
      </Section>
    </>
  );
}

/** What a guest can do about their own identity. A visitor who is no guest yet can only recover one. */
export function AccountPage() {
  useTitle(t('account.title'));
  const { value, error, reload } = useLoaded(async () => ({ guest: await resumeGuest() }), []);
  return (
    <>
      <Header />
      <main class="page narrow stack">
        <h1>{t('account.title')}</h1>
        {error !== undefined && <LoadFailure error={error} retry={reload} />}
        {value?.guest && <OwnSections />}
        {value && (
          <Section title={t('account.recover')} detail={t('account.recoverDetail')}>
            <DialogButton label={t('account.recoverOpen')}>
              <LeftBehind />
              <SecretForm
                label={t('account.recovery')}
                action={t('account.recoverAction')}
                submit={recoverWith}
              />
            </DialogButton>
          </Section>
        )}
        {value?.guest && (
          <Section title={t('account.data')} detail={t('account.dataDetail')}>
            <DialogButton icon="erase" label={t('account.delete')}>
              <DeleteSelf />
            </DialogButton>
          </Section>
        )}
        <Link to="privacy">{t('privacy.title')}</Link>
      </main>
    </>
  );
}
