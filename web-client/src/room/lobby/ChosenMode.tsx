import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { Button } from '../../ui/Button';
import { TrustNote } from '../audience/Trust';
import { formatOf, headingOf } from '../format/catalogue';
import { Lineup } from '../format/night/Lineup';
import { NightButton } from '../format/night/NightButton';
import { Explanation } from '../intro/Explanation';
import type { PanelProps } from '../panel';
import { SettingsSummary } from './SettingsSummary';

/** What the room will play, explained, and the host's ways to change it. */
export function ChosenMode({ view, open }: PanelProps) {
  const { settings } = view.room;
  const { game, intro } = modeOf(settings);
  const format = formatOf(settings);
  const opensWithDaily = !format.playedAnyTime && !settings.playlist && game.daily?.avoid(settings);
  return (
    <section class="card stack chosen-mode">
      <div>
        <h1 translate={!settings.title}>{settings.title ?? headingOf(settings)}</h1>
        <SettingsSummary settings={settings} />
        {opensWithDaily && <p class="hint daily-note">{t('lobby.daily')}</p>}
      </div>
      {format.playedAnyTime && <p>{format.description(settings)}</p>}
      {settings.playlist && <Lineup room={view.room} />}
      {!format.playedAnyTime && !settings.playlist && <Explanation intro={intro} />}
      <TrustNote view={view} settings={settings} />
      {view.hosting && (
        <div class="row fill">
          {format.offers('pace', settings) && (
            <Button onClick={() => open('modes')}>{t('lobby.changeGame')}</Button>
          )}
          {settings.playlist && <Button onClick={() => open('playlist')}>{t('night.edit')}</Button>}
          {!settings.playlist && !format.playedAnyTime && <NightButton view={view} />}
          <Button onClick={() => open('settings')}>{t('results.settings')}</Button>
        </div>
      )}
    </section>
  );
}
