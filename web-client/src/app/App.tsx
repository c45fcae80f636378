import type { ComponentProps } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { AcceptTransfer, HostKeyDialog } from '../account/lazy';
import { fragment } from '../connection/address';
import { guestNotice } from '../connection/guest';
import { hostKeyQuestion } from '../connection/hostKey';
import { Home } from '../home/Home';
import { language, t } from '../i18n/texts';
import { RoomPage } from '../room/RoomPage';
import { Header } from '../shell/Header';
import { preferences } from '../state/preferences';
import { useStore } from '../state/store';
import { Announcer } from '../ui/announcer';
import { Button } from '../ui/Button';
import { lazy } from '../ui/lazy';
import { ErrorPage } from '../ui/Notice';
import { path, useTitle } from '../ui/navigation';
import { Toast, toast } from '../ui/toast';
import { routeOf } from './route';

const AccountPage = lazy(async () => (await import('../account/AccountPage')).AccountPage);
const PrivacyPage = lazy(async () => (await import('../account/PrivacyPage')).PrivacyPage);
const AdminPage = lazy(async () => (await import('../admin/AdminPage')).AdminPage);
const ReviewPage = lazy(async () => (await import('../review/ReviewPage')).ReviewPage);
const ScreenPage = lazy(async () => (await import('../screen/ScreenPage')).ScreenPage);
const TeachPage = lazy(async () => (await import('../teach/TeachPage')).TeachPage);
const ReportPage = lazy(async () => (await import('../report/ReportPage')).ReportPage);
const OverlayPage = lazy(async () => (await import('../overlay/OverlayPage')).OverlayPage);

/** In place of a page, so it also replaces the title that the server wrote for link previews. */
function PageError(props: ComponentProps<typeof ErrorPage>) {
  useTitle(props.title);
  return (
    <>
      <Header />
      <ErrorPage {...props} />
    </>
  );
}

function Page({ at }: { at: string }) {
  const [failure] = useErrorBoundary(console.error);
  if (failure) {
    return (
      <PageError title={t('shell.broken')} detail={t('shell.brokenDetail')}>
        <Button kind="primary" onClick={() => location.reload()}>
          {t('shell.reload')}
        </Button>
      </PageError>
    );
  }
  const route = routeOf(at);
  switch (route.page) {
    case 'home':
      return <Home />;
    case 'me':
      return <AccountPage />;
    case 'privacy':
      return <PrivacyPage />;
    case 'admin':
      return <AdminPage />;
    case 'teach':
      return <TeachPage />;
    case 'room':
      return <RoomPage code={route.code} />;
    case 'screen':
      return <ScreenPage code={route.code} />;
    case 'report':
      return <ReportPage code={route.code} />;
    case 'overlay':
      return <OverlayPage code={route.code} />;
    case 'review':
      return <ReviewPage code={route.code} number={route.round} />;
    case 'unknown':
      return <PageError title={t('shell.noPage')} detail={t('shell.noPageDetail')} />;
  }
}

export function App() {
  const { theme, highContrast } = useStore(preferences);
  const tag = useStore(language);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = tag;
    root.dataset.theme = theme;
    root.dataset.contrast = highContrast ? 'high' : 'normal';
  }, [tag, theme, highContrast]);

  useEffect(() => {
    const notice = guestNotice.read();
    if (!notice) return;
    toast(t(`account.notice.${notice}`));
    guestNotice.write(undefined);
  }, []);

  const at = useStore(path);
  const question = useStore(hostKeyQuestion);
  const transfer = useStore(fragment).get('transfer');
  return (
    <>
      <Page key={at} at={at} />
      {transfer && <AcceptTransfer key={transfer} code={transfer} />}
      {question && <HostKeyDialog question={question} />}
      <Toast />
      <Announcer />
    </>
  );
}
