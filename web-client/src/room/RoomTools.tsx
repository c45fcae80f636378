import { IconButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import type { PanelProps } from './panel';
import { useHidesCode } from './settings/purpose';
import { text } from './text';

/** The buttons that a room adds to the page's header. */
export function RoomTools({ view, open }: PanelProps) {
  const { code } = view.room;
  const hidden = useHidesCode(code);
  return (
    <>
      <button
        type="button"
        class="code-chip"
        translate={false}
        aria-label={hidden ? text.invite : text.inviteTo(code)}
        onClick={() => open('invite')}
      >
        {hidden ? '••••••' : code}
        <Icon name="share" />
      </button>
      <IconButton icon="people" label={text.people} onClick={() => open('people')} />
      <IconButton icon="help" label={text.help} onClick={() => open('help')} />
    </>
  );
}
