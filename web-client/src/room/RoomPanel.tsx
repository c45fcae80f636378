import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { HowToPlay } from './HowToPlay';
import { Invite } from './lobby/Invite';
import type { Panel, PanelProps } from './panel';
import { PeoplePanel } from './people/PeoplePanel';
import { SettingsForm } from './settings/LazySettingsForm';
import { text as settingsText } from './settings/text';
import { text } from './text';

export function RoomPanel({ view, panel, open }: PanelProps & { panel: Panel }) {
  const { round, settings } = view.room;
  const running = round?.state === 'playing' ? round : undefined;
  const titles = {
    invite: text.invite,
    help: text.help,
    people: text.people,
    settings: settingsText.title,
  };
  return (
    <Dialog key={panel} title={titles[panel]} onClose={() => open()}>
      {panel === 'invite' && <Invite view={view} />}
      {panel === 'people' && <PeoplePanel view={view} open={open} />}
      {panel === 'settings' && (
        <>
          <SettingsForm view={view} />
          <Button kind="primary" onClick={() => open()}>
            {settingsText.done}
          </Button>
        </>
      )}
      {panel === 'help' && (
        <>
          <HowToPlay settings={running?.settings ?? settings} puzzle={running?.puzzle} />
          <p class="hint">{text.standingsKey}</p>
        </>
      )}
    </Dialog>
  );
}
