import { formatClock } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { useSecondsUntil } from '../../../ui/hooks';

export function NextWord({ at }: { at: number }) {
  return <span role="timer">{t('club.nextWord', { time: formatClock(useSecondsUntil(at)) })}</span>;
}
