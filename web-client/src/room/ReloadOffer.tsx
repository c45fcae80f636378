import { useEffect, useState } from 'preact/hooks';
import type { RoomConnection } from '../connection/roomConnection';
import { useUpdates } from '../connection/useConnection';
import { games } from '../games/catalogue';
import { t } from '../i18n/texts';
import { areKnownSettings, isKnownMessage } from '../protocol/known';
import { outdated } from '../state/outdated';
import { useStore } from '../state/store';
import { Button, IconButton } from '../ui/Button';

/** The page never reloads by itself: it can usually play on, and a clock may be running. */
export function ReloadOffer({ connection }: { connection: RoomConnection }) {
  const { room } = connection.state.value;
  const [dismissed, setDismissed] = useState(false);
  useUpdates(connection, (update) => {
    if (!isKnownMessage(update)) outdated.set(true);
  });
  useEffect(() => {
    const gameSettings = games.flatMap((game) => game.settingNames);
    for (const settings of [room?.settings, room?.round?.settings])
      if (settings && !areKnownSettings(settings, gameSettings)) outdated.set(true);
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
