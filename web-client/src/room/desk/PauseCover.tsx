import { t } from '../../i18n/texts';
import { Icon } from '../../ui/Icon';
import type { LiveView, RoundProps } from '../view';
import { PauseButton } from './controls';
import './pauseCover.css';

/** It hides the board, since the clocks stand still and thinking would be free. */
export function PauseCover({ view, round }: RoundProps<LiveView>) {
  if (!round.paused) return null;
  return (
    <div class="countdown pause-cover">
      <Icon name="pause" />
      <h2>{t('desk.paused')}</h2>
      <p class="muted">{t('desk.pausedDetail')}</p>
      <PauseButton view={view} />
    </div>
  );
}
