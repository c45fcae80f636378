import { t } from '../../i18n/texts';
import { WaitingDots } from '../../ui/Notice';
import type { View } from '../view';

export function WaitingForHost({ view }: { view: View }) {
  const name = view.players.find(({ host, left }) => host && !left)?.name;
  return (
    <p>
      <WaitingDots />
      {name ? t('lobby.waitingFor', { name }) : t('lobby.waitingForHost')}
    </p>
  );
}
