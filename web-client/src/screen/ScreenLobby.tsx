import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import { TrustNote } from '../room/audience/Trust';
import { WatcherCount } from '../room/audience/WatcherCount';
import { formatOf, headingOf } from '../room/format/catalogue';
import { Lineup } from '../room/format/night/Lineup';
import { upcoming } from '../room/format/night/upcoming';
import { RoomAddress } from '../room/lobby/Invite';
import { SettingsSummary } from '../room/lobby/SettingsSummary';
import { WaitingForHost } from '../room/lobby/WaitingForHost';

import { seated, type View } from '../room/view';
import { WaitingDots } from '../ui/Notice';
import { FittedName } from './FittedName';
import { Paged } from './Paged';
import { scanPrompt } from './scanPrompt';
import './screenLobby.css';

/** With up to this many players, there is room for the game's picture. */
const FIRST_ARRIVALS = 4;

function densityOf(players: number): string {
  if (players <= FIRST_ARRIVALS) return 'few first';
  if (players <= 14) return 'few';
  return players <= 42 ? 'many' : 'crowd';
}

export function ScreenLobby({ view, codeHidden }: { view: View; codeHidden: boolean }) {
  const { code, settings, watching } = view.room;
  const next = upcoming(view.room);
  const mode = modeOf(next.settings);
  const players = seated(view);
  const prompt = mode.preparation?.prompt(next);
  return (
    <main class="screen-lobby">
      <div class="screen-welcome">
        <div>
          <h1>
            {settings.title ? <bdi translate={false}>{settings.title}</bdi> : headingOf(settings)}
          </h1>
          <SettingsSummary settings={settings} />
        </div>
        {!codeHidden && (
          <section class="card">
            <h2>{scanPrompt(view)}</h2>
            <RoomAddress code={code} />
          </section>
        )}
        {prompt && <p class="screen-prompt">{prompt}</p>}
        <TrustNote view={view} settings={settings} />
      </div>
      <div class="screen-arrivals">
        <div class="row spread">
          <h2>{t('screen.players', { n: players.length })}</h2>
          <WatcherCount count={watching} />
        </div>
        <Paged class={`screen-seats ${densityOf(players.length)}`} items={players}>
          {(player) => (
            <li key={player.id}>
              <FittedName player={player} />
              {mode.preparation && <mode.preparation.SeatMark seat={player} />}
            </li>
          )}
        </Paged>
        {players.length <= 2 * FIRST_ARRIVALS && settings.playlist && <Lineup room={view.room} />}
        {players.length <= FIRST_ARRIVALS && !settings.playlist && (
          <div class="screen-poster">
            <div aria-hidden="true">
              <mode.game.intro.Picture />
            </div>
            <p>{formatOf(settings).description(settings)}</p>
          </div>
        )}
        {players.length > 0 ? (
          <WaitingForHost view={view} />
        ) : (
          <p>
            <WaitingDots />
            {t('screen.nobodyYet')}
          </p>
        )}
      </div>
    </main>
  );
}
