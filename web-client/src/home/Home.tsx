import { useState } from 'preact/hooks';
import { messageOf } from '../connection/http';
import { t } from '../i18n/texts';
import { games } from '../modes/catalogue';
import type { Game, GameCard } from '../modes/game';
import { formats } from '../room/format/catalogue';
import { openNewRoom } from '../room/visits/newRoom';
import { recentVisits } from '../room/visits/visits';
import { Header } from '../shell/Header';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { lazy } from '../ui/lazy';
import { useTitle } from '../ui/navigation';
import { toast } from '../ui/toast';
import { CodeForm } from './CodeForm';
import { LiveRooms } from './LiveRooms';
import { RecentRooms } from './RecentRooms';
import { playAlone, playPast, playToday } from './today/play';
import { useMyRooms } from './useMyRooms';
import './home.css';

const Dashboard = lazy(async () => (await import('./today/Dashboard')).Dashboard);

/** The further ways to play: those of each format, then those of each game. */
function cards(): (GameCard & { game: Game })[] {
  const ofFormats = formats.flatMap((format) => {
    const card = format.homeCard?.();
    const game = card && games.find(card.settingsFor);
    return game ? [{ ...card, game, settings: card.settingsFor(game) ?? {} }] : [];
  });
  const ofGames = games.flatMap(
    (game) => game.home?.cards().map((card) => ({ ...card, game })) ?? [],
  );
  return [...ofFormats, ...ofGames];
}

export function Home() {
  useTitle();
  const [busy, setBusy] = useState(false);
  const { rooms, failed } = useMyRooms();
  const go = async (enter: () => Promise<void>) => {
    if (busy) return;
    setBusy(true);
    await enter().catch((error) => toast(messageOf(error)));
    setBusy(false);
  };
  const open =
    (...room: Parameters<typeof openNewRoom>) =>
    () =>
      go(() => openNewRoom(...room));
  const dailyGame = games.find((game) => game.daily);
  // Until the server answers, this device's own memory decides, so that the page does not flip.
  const returning = rooms ? rooms.length > 0 : !failed && recentVisits().length > 0;
  return (
    <>
      <Header />
      <main class="page home stack" aria-busy={busy}>
        {returning && (
          <div class="dashboard-place">
            {rooms && dailyGame && (
              <Dashboard
                game={dailyGame}
                rooms={rooms}
                playToday={() => go(() => playToday(dailyGame))}
                playPast={(date) => go(() => playPast(dailyGame, date))}
              />
            )}
          </div>
        )}
        <div class="hero">
          {!returning && (
            <div class="stack tight">
              <h1>
                {t('home.headline')} <span>{t('home.headlineEnd')}</span>
              </h1>
              <p class="muted">{t('home.lead')}</p>
            </div>
          )}
          <CodeForm />
        </div>
        <div class="columns">
          {games.map((game) => (
            <section key={game.id} class="card game-card" aria-label={t(game.name)}>
              <div class="game-emblem" aria-hidden="true">
                <game.intro.Picture />
              </div>
              <div>
                <h2>{t(game.name)}</h2>
                <p class="muted">{t(game.tagline)}</p>
                {game.home && <game.home.Choice />}
              </div>
              <Button kind="primary" icon="people" onClick={open(game, 'friends')}>
                {t('home.withFriends')}
              </Button>
              <Button icon="person" onClick={() => go(() => playAlone(game))}>
                {t('home.alone')}
              </Button>
              <Button icon="bot" onClick={open(game, 'bot')}>
                {t('home.bot')}
              </Button>
            </section>
          ))}
        </div>
        <div class="columns">
          <RecentRooms rooms={rooms} />
          <LiveRooms />
        </div>
        {cards().map(({ icon, title, detail, action, game, settings, onCreated }) => (
          <section key={title} class="card format-card">
            <Icon name={icon} />
            <div>
              <h2>{title}</h2>
              <p class="muted">{detail}</p>
            </div>
            <Button onClick={open(game, 'friends', settings, onCreated)}>{action}</Button>
          </section>
        ))}
      </main>
    </>
  );
}
