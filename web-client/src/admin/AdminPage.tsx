import { useRef } from 'preact/hooks';
import { SecretForm } from '../account/SecretForm';
import { failedWith } from '../connection/http';
import { t } from '../i18n/texts';
import { Header } from '../shell/Header';
import { Button } from '../ui/Button';
import { ConfirmButton } from '../ui/Dialog';
import { useInterval, useLoaded } from '../ui/hooks';
import { ErrorPage } from '../ui/Notice';
import { useTitle } from '../ui/navigation';
import { LoadFailure, Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import { adminKey, allowNewRooms, fetchStatus, type Status, signIn } from './api';
import { Machine, Use } from './Figures';
import { Rooms } from './Rooms';
import './admin.css';

const REFRESH_MILLIS = 5000;

function NewRooms({ open, onChange }: { open: boolean; onChange(): void }) {
  const { attempt, problem } = useAttempt();
  const allow = (allowed: boolean) => attempt(() => allowNewRooms(allowed).then(onChange));
  return (
    <div class="card row spread">
      <p class={open ? undefined : 'problem'}>{open ? t('admin.isOpen') : t('admin.isClosed')}</p>
      {open ? (
        <ConfirmButton
          icon="lock"
          label={t('admin.close')}
          question={t('admin.closeQuestion')}
          onConfirm={() => allow(false)}
        />
      ) : (
        <Button kind="primary" onClick={() => allow(true)}>
          {t('admin.open')}
        </Button>
      )}
      <Problem message={problem} />
    </div>
  );
}

export function AdminPage() {
  useTitle(t('admin.title'));
  const { value, error, reload } = useLoaded(fetchStatus, []);
  const locked = failedWith(error, 401);
  // A refresh that fails leaves the last figures, and a search in progress, on the page.
  const last = useRef<Status | undefined>(undefined);
  last.current = locked ? undefined : (value ?? last.current);
  const status = last.current;
  useInterval(() => document.hidden || reload(), status && REFRESH_MILLIS);
  const signOut = () => {
    adminKey.write('');
    reload();
  };
  if (!status && failedWith(error, 404))
    return (
      <>
        <Header />
        <ErrorPage title={t('shell.noPage')} detail={t('shell.noPageDetail')} />
      </>
    );
  return (
    <>
      <Header />
      <main class="page admin stack">
        <div class="row spread">
          <h1>{t('admin.title')}</h1>
          {status && (
            <Button kind="quiet" onClick={signOut}>
              {t('admin.signOut')}
            </Button>
          )}
        </div>
        {locked && (
          <div class="card admin-key">
            <SecretForm
              masked
              label={t('admin.key')}
              action={t('admin.signIn')}
              submit={(key) => signIn(key).then(reload)}
            />
          </div>
        )}
        {error !== undefined && !locked && <LoadFailure error={error} retry={reload} />}
        {status && (
          <>
            <div class="columns">
              <Use status={status} />
              <div class="stack">
                <Machine status={status} />
                <NewRooms open={status.open} onChange={reload} />
              </div>
            </div>
            <Rooms />
          </>
        )}
      </main>
    </>
  );
}
