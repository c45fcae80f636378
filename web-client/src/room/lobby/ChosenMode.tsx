import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { Button } from '../../ui/Button';
import { TrustNote } from '../audience/Trust';
import { formatOf } from '../format/catalogue';
import { Explanation } from '../intro/Explanation';
import type { PanelProps } from '../panel';
import { SettingsSummary } from './SettingsSummary';

/** What the room will play, explained, and the host's ways to change it. */
export function ChosenMode({ view, open }: PanelProps) {
  const { settings } = view.room;
  const { game, intro } = modeOf(settings);
  const format = formatOf(settings);
  return (
    <section class="card stack chosen-mode">
      <div>
        <h1 translate={!settings.title}>{settings.title ?? t(game.name)}</h1>
        <SettingsSummary settings={settings} />
      </div>
      {format.playedAnyTime ? <p>{format.description(settings)}</p> : <Explanation intro={intro} />}
      <TrustNote view={view} settings={settings} />
      {view.hosting && (
        <div class="row fill">
          {format.offers('pace', settings) && (
            <Button onClick={() => open('modes')}>{t('lobby.changeGame')}</Button>
          )}
          <Button onClick={() => open('settings')}>{t('results.settings')}</Button>
        </div>
      )}
    </section>
  );
}
