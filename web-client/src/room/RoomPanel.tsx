import { t } from '../i18n/texts';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { lazy } from '../ui/lazy';
import { PlaylistEditor } from './format/night/parts';
import { upcoming } from './format/night/upcoming';
import { HowToPlay } from './HowToPlay';
import type { Panel, PanelProps } from './panel';
import { DeleteRoom } from './people/DeleteRoom';
import { PeoplePanel } from './people/PeoplePanel';
import { ModeChoice, SettingsForm } from './settings/LazySettingsForm';

const Invite = lazy(async () => (await import('./lobby/Invite')).Invite);

export function RoomPanel({ view, panel, open }: PanelProps & { panel: Panel }) {
  const { round, settings } = upcoming(view.room);
  const running = round?.state === 'playing' ? round : undefined;
  const titles = {
    invite: t('room.invite'),
    help: t('room.help'),
    people: t('room.people'),
    modes: t('lobby.chooseGame'),
    playlist: t('night.name'),
    settings: t('settings.title'),
  };
  return (
    <Dialog key={panel} title={titles[panel]} onClose={() => open()}>
      {panel === 'invite' && <Invite view={view} />}
      {panel === 'people' && <PeoplePanel view={view} open={open} />}
      {panel === 'modes' && <ModeChoice view={view} open={open} />}
      {(panel === 'settings' || panel === 'playlist') && (
        <>
          {panel === 'settings' ? <SettingsForm view={view} /> : <PlaylistEditor view={view} />}
          <Button kind="primary" onClick={() => open()}>
            {t('settings.done')}
          </Button>
          {panel === 'settings' && <DeleteRoom view={view} />}
        </>
      )}
      {panel === 'help' && (
        <>
          <HowToPlay settings={running?.settings ?? settings} round={running} />
          <p class="hint">{t('room.standingsKey')}</p>
        </>
      )}
    </Dialog>
  );
}
