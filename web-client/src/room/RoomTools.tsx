import { IconButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import type { PanelProps } from './panel';
import { text } from './text';

/** The buttons that a room adds to the page's header. */
export function RoomTools({ view, open }: PanelProps) {
  const { code } = view.room;
  return (
    <>
      <button
        type="button"
        class="code-chip"
        translate={false}
        aria-label={text.inviteTo(code)}
        onClick={() => open('invite')}
      >
        {code}
        <Icon name="share" />
      </button>
      <IconButton icon="people" label={text.people} onClick={() => open('people')} />
      <IconButton icon="help" label={text.help} onClick={() => open('help')} />
    </>
  );
}
