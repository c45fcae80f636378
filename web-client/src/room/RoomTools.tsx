import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import { IconButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import type { PanelProps } from './panel';
import { useHidesCode } from './settings/purpose';

/** The buttons that a room adds to the page's header. */
export function RoomTools({ view, open }: PanelProps) {
  const { code } = view.room;
  const hidden = useHidesCode(code);
  const showsSeats = !view.room.counts && !modeOf(view.room.settings).pages;
  return (
    <>
      <button
        type="button"
        class="code-chip"
        translate={false}
        aria-label={hidden ? t('room.invite') : t('room.inviteTo', { code })}
        onClick={() => open('invite')}
      >
        {hidden ? '••••••' : code}
        <Icon name="share" />
      </button>
      {showsSeats && (
        <IconButton icon="people" label={t('room.people')} onClick={() => open('people')} />
      )}
      <IconButton icon="help" label={t('room.help')} onClick={() => open('help')} />
    </>
  );
}
