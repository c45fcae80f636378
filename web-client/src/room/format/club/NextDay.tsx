import { t } from '../../../i18n/texts';
import { Button } from '../../../ui/Button';
import type { LiveView, RoundProps } from '../../view';
import { daysSince } from './days';

/** A club's next round opens when a member subscribes, so playing it is a matter of reconnecting. */
export function NextDay({ view, round }: RoundProps<LiveView>) {
  if (daysSince(round, view.room.settings.zone) <= 0) return <p>{t('club.comeBack')}</p>;
  if (!view.me) return <p>{t('club.opensWithMember')}</p>;
  return (
    <Button kind="primary" icon="play" onClick={() => view.connection.connect()}>
      {t('club.playToday')}
    </Button>
  );
}
