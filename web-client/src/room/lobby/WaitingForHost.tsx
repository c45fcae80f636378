import { t } from '../../i18n/texts';
import { WaitingDots } from '../../ui/Notice';
import type { View } from '../view';
import { hostName } from '../visits/defaultName';

export function WaitingForHost({ view }: { view: View }) {
  const name = hostName(view.room);
  return (
    <p>
      <WaitingDots />
      {name ? t('lobby.waitingFor', { name }) : t('lobby.waitingForHost')}
    </p>
  );
}
