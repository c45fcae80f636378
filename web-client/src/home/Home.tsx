import { useState } from 'preact/hooks';
import { RecoveryOffer } from '../account/lazy';
import { messageOf } from '../connection/http';
import { t } from '../i18n/texts';
import { games } from '../modes/catalogue';
import { Header } from '../shell/Header';
import { lazy } from '../ui/lazy';
import { Link, useTitle } from '../ui/navigation';
import { toast } from '../ui/toast';
import { Entries, type Go } from './Entries';
import { Friends } from './Friends';
import { LiveRooms } from './LiveRooms';
import { Practice } from './Practice';
import { RecentRooms } from './RecentRooms';

import { playPast, playToday } from './today/play';
import { TodayCard } from './today/TodayCard';
import { UnsentMoves } from './UnsentMoves';
import { useMyRooms } from './useMyRooms';
import './home.css';

const Dashboard = lazy(async () => (await import('./today/Dashboard')).Dashboard);

export function Home() {
  useTitle();
  const [busy, setBusy] = useState(false);
  const { rooms, offline, reload } = useMyRooms();
  const go: Go = async (enter) => {
    if (busy) return;
    setBusy(true);
    await enter().catch((error) => toast(messageOf(error)));
    setBusy(false);
  };
  const dailyGame = games.find((game) => game.daily);
  const forHosts = games.flatMap(
    (game) => game.home?.cards().map((card) => ({ ...card, game })) ?? [],
  );
  return (
    <>
      <Header />
      <main class="page home stack" aria-busy={busy}>
        <h1>
          {t('home.headline')} <span>{t('home.headlineEnd')}</span>
        </h1>
        {offline && (
          <p class="card" role="status">
            {t('home.offline')}
          </p>
        )}
        <UnsentMoves onSent={reload} />
        <div class="columns ways-in">
          {dailyGame && (
            <TodayCard
              game={dailyGame}
              rooms={rooms}
              playToday={() => go(() => playToday(dailyGame))}
              playPast={(date) => go(() => playPast(dailyGame, date))}
            />
          )}
          <Friends go={go} />
        </div>
        {dailyGame && rooms.length > 0 && <Dashboard game={dailyGame} rooms={rooms} />}
        <Practice go={go} />
        <Entries entries={forHosts} go={go} />
        <div class="columns">
          <RecentRooms rooms={rooms} />
          <LiveRooms />
        </div>
        {rooms.some(({ owning, longLived }) => owning && longLived) && <RecoveryOffer />}
      </main>
      <footer class="home-footer hint">
        {t('home.lead')} <Link to="privacy">{t('privacy.title')}</Link>
      </footer>
    </>
  );
}
