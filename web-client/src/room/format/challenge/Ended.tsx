import { t } from '../../../i18n/texts';
import { LinkButton } from '../../../ui/navigation';

export function Ended() {
  return (
    <>
      <p class="muted">{t('challenge.ended')}</p>
      <LinkButton to="" kind="primary">
        {t('challenge.playAnother')}
      </LinkButton>
    </>
  );
}
