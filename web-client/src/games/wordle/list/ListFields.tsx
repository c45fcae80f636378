import { useEffect } from 'preact/hooks';
import type { Room } from '../../../protocol/room';
import { Store, useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Switch } from '../../../ui/fields';
import { lazy } from '../../../ui/lazy';
import type { FieldsProps } from '../../game';
import { text } from './text';

const ListEditor = lazy(async () => (await import('./ListEditor')).ListEditor);

/** Shared, since the settings and the start button both open the dialog, and it outlasts either. */
const dialogOpen = new Store(false);

export function openListDialog(): void {
  dialogOpen.set(true);
}

export function ListDialog({ room }: { room: Room }) {
  const close = () => dialogOpen.set(false);
  useEffect(() => close, []);
  if (!useStore(dialogOpen)) return null;
  return (
    <Dialog title={text.title} onClose={close}>
      <ListEditor room={room} close={close} />
    </Dialog>
  );
}

/** The words themselves are shown only on request, since a teacher's screen may be projected. */
export function ListFields({ room, settings, change }: FieldsProps) {
  const { listSize = 0, listLeft = 0 } = room.words ?? {};
  return (
    <>
      <div class="field">
        <p>
          {listSize > 0 ? <b>{text.size(listSize)}</b> : text.none}
          {listLeft < listSize && (
            <span class="hint">{listLeft > 0 ? text.left(listLeft) : text.allPlayed}</span>
          )}
        </p>
        <Button onClick={openListDialog}>{listSize > 0 ? text.open : text.add}</Button>
      </div>
      <Switch
        label={text.hints}
        hint={settings.hints ? text.hintsOn : text.hintsOff}
        value={settings.hints}
        onChange={(hints) => change({ hints })}
      />
    </>
  );
}
