import { t } from '../../i18n/texts';
import { Icon } from '../../ui/Icon';

export function WatcherCount({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="audience">
      <Icon name="eye" />
      {t('room.watching', { n: count })}
    </span>
  );
}
