import { t } from '../i18n/texts';
import { prefer, preferences } from '../state/preferences';
import { useStore } from '../state/store';
import { playSound } from './device/sound';
import { Icon } from './Icon';

export function SoundSwitch() {
  const { sound } = useStore(preferences);
  const toggle = () => {
    prefer({ sound: !sound });
    playSound('turn');
  };
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={t('ui.sound')}
      aria-pressed={sound}
      title={t('ui.sound')}
      onClick={toggle}
    >
      <Icon name={sound ? 'sound' : 'muted'} />
    </button>
  );
}
