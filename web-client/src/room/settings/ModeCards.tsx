import { formatDuration } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { games, modeOf, modesOf } from '../../modes/catalogue';
import type { Mode } from '../../modes/mode';
import { Icon } from '../../ui/Icon';
import { formatOf } from '../format/catalogue';
import { usualNight } from '../format/night/playlist';
import { IntroPicture } from '../intro/Explanation';
import type { PanelProps } from '../panel';
import { sendCommand } from '../sendCommand';
import { seated } from '../view';
import { changeOfMode } from './changeOfMode';
import './modeCards.css';

const MOST_FOR_TURNS = 8;

/** Where players take turns, how long each of many would wait for their next, to the nearest minute. */
function warningFor({ pace: { usualTurnSeconds } }: Mode, players: number): string | undefined {
  if (!usualTurnSeconds || players <= MOST_FOR_TURNS) return undefined;
  const seconds = Math.round(((players - 1) * usualTurnSeconds) / 60) * 60;
  return t('settings.longWait', { players, wait: formatDuration(seconds) });
}

interface ModeCardsProps {
  current?: Mode;
  /** How many would play. */
  players: number;
  choose(mode: Mode): void;
}

/** Every mode that the catalogue has, under its game. */
export function ModeCards({ current, players, choose }: ModeCardsProps) {
  return (
    <>
      {games.map((game) => (
        <section key={game.id} class="mode-cards" aria-label={t(game.name)}>
          <h3>{t(game.name)}</h3>
          {modesOf(game.id).map((mode) => (
            <button
              key={mode.pace.id}
              type="button"
              class="pick"
              aria-pressed={mode === current}
              onClick={() => choose(mode)}
            >
              <IntroPicture intro={mode.intro} />
              <span>
                <b>{t(mode.pace.name)}</b> <span class="hint">{t(mode.intro.line)}</span>
                <span class="problem">{warningFor(mode, players)}</span>
              </span>
            </button>
          ))}
        </section>
      ))}
    </>
  );
}

export function ModeChoice({ view, open }: PanelProps) {
  const { settings } = view.room;
  const choose = async (mode: Mode) => {
    const changes = changeOfMode(settings, mode);
    if (await sendCommand(view.connection, 'configure', { settings: changes })) open();
  };
  const night = settings.playlist !== undefined;
  const chooseNight = async () => {
    const changes = night ? {} : usualNight(view.room);
    if (await sendCommand(view.connection, 'configure', { settings: changes })) open();
  };
  return (
    <>
      {!formatOf(settings).playedAnyTime && (
        <div class="mode-cards">
          <button type="button" class="pick" aria-pressed={night} onClick={chooseNight}>
            <span class="intro-picture night-picture">
              <Icon name="crown" />
            </span>
            <span>
              <b>{t('night.name')}</b> <span class="hint">{t('night.line')}</span>
            </span>
          </button>
        </div>
      )}
      <ModeCards
        current={night ? undefined : modeOf(settings)}
        players={seated(view).length}
        choose={choose}
      />
    </>
  );
}
