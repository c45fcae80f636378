import { useEffect } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { Store, useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Switch } from '../../../ui/fields';
import { lazy } from '../../../ui/lazy';
import type { FieldsProps, PreparationProps } from '../../props';
import type { WordState } from '../state';

const RoomListEditor = lazy(async () => (await import('./RoomListEditor')).RoomListEditor);

/** Shared, since the settings and the start button both open the dialog, and it outlasts either. */
const dialogOpen = new Store(false);

export function openListDialog(): void {
  dialogOpen.set(true);
}

export function ListDialog({ room, connection }: PreparationProps<WordState>) {
  const close = () => dialogOpen.set(false);
  useEffect(() => close, []);
  if (!useStore(dialogOpen)) return null;
  return (
    <Dialog title={t('wordle.list.title')} onClose={close}>
      <RoomListEditor room={room} connection={connection} close={close} />
    </Dialog>
  );
}

/** The words themselves are shown only on request, since a teacher's screen may be projected. */
export function ListFields({ room, settings, change }: FieldsProps<WordState>) {
  const { listSize = 0, listLeft = 0 } = room.words ?? {};
  return (
    <>
      <div class="field">
        <p>
          {listSize > 0 ? <b>{t('wordle.list.size', { n: listSize })}</b> : t('wordle.list.none')}
          {listLeft < listSize && (
            <span class="hint">
              {listLeft > 0 ? t('wordle.list.left', { n: listLeft }) : t('wordle.list.allPlayed')}
            </span>
          )}
        </p>
        <Button onClick={openListDialog}>
          {listSize > 0 ? t('wordle.list.open') : t('wordle.list.add')}
        </Button>
      </div>
      <Switch
        label={t('wordle.list.hints')}
        hint={settings.hints ? t('wordle.list.hintsOn') : t('wordle.list.hintsOff')}
        value={settings.hints}
        onChange={(hints) => change({ hints })}
      />
    </>
  );
}
