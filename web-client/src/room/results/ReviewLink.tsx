import { t } from '../../i18n/texts';
import { LinkButton } from '../../ui/navigation';
import type { RoundProps } from '../view';

export function ReviewLink({ view, round }: RoundProps) {
  return (
    <LinkButton to={`r/${view.room.code}/rounds/${round.number}`} icon="chart">
      {t('review.review')}
    </LinkButton>
  );
}
