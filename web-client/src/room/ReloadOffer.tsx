import { useEffect, useState } from 'preact/hooks';
import type { RoomConnection } from '../connection/roomConnection';
import { useUpdates } from '../connection/useConnection';
import { t } from '../i18n/texts';
import { findMode, modes } from '../modes/catalogue';
import { areKnownSettings, isKnownMessage } from '../protocol/known';
import type { Settings } from '../protocol/room';
import { outdated } from '../state/outdated';
import { useStore } from '../state/store';
import { Button, IconButton } from '../ui/Button';

const MODE_EVENTS = modes.flatMap(({ game, pace }) =>
  [game, pace].flatMap(({ eventTypes = [] }) => eventTypes),
);
const MODE_SETTINGS = modes.flatMap(({ settings }) => settings.names);

function isKnown(settings: Settings): boolean {
  return findMode(settings)?.pace.id === settings.pace && areKnownSettings(settings, MODE_SETTINGS);
}

/** The page never reloads by itself: it can usually play on, and a clock may be running. */
export function ReloadOffer({ connection }: { connection: RoomConnection }) {
  const { room } = connection.state.value;
  const [dismissed, setDismissed] = useState(false);
  useUpdates(connection, (update) => {
    if (!isKnownMessage(update, MODE_EVENTS)) outdated.set(true);
  });
  useEffect(() => {
    for (const settings of [room?.settings, room?.round?.settings])
      if (settings && !isKnown(settings)) outdated.set(true);
  }, [room?.settings, room?.round?.settings]);

  if (!useStore(outdated) || dismissed) return null;
  return (
    <p class="reload-offer">
      {t('room.outdated')}
      <Button kind="primary" onClick={() => location.reload()}>
        {t('shell.reload')}
      </Button>
      <IconButton icon="close" label={t('ui.close')} onClick={() => setDismissed(true)} />
    </p>
  );
}
