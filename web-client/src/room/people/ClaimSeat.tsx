import { t } from '../../i18n/texts';
import { Button } from '../../ui/Button';
import { Name } from '../Name';
import { sendCommand } from '../sendCommand';
import { type LiveView, seated } from '../view';
import { claimable, claimNumber, sameName } from './claimable';

export interface ClaimSeatProps {
  view: LiveView;
  /** The name that was typed, and turned out to be taken. */
  taken?: string;
  /** Where no name can be typed, the seats themselves are offered. */
  listed: boolean;
}

/** For a visitor who may have a seat here already, from another browser. */
export function ClaimSeat({ view, taken, listed }: ClaimSeatProps) {
  const { connection } = view;
  const { owner } = view.room;
  const guest = connection.state.value.me ?? '';
  const claim = (player: string) => () => sendCommand(connection, 'claim', { player });
  const claimed = seated(view).find(({ claims }) => claims?.includes(guest));
  if (claimed) {
    return (
      <p class="claim" role="status">
        {t('claim.asked', { name: claimed.name, number: claimNumber(guest) })}
      </p>
    );
  }
  const holder = claimable(view).find(({ name }) => taken && sameName(name, taken));
  if (holder) {
    return (
      <div class="claim stack tight" role="status">
        <div class="row spread">
          <h3>{t('claim.isThisYou')}</h3>
          <Name player={{ ...holder, away: false }} />
        </div>
        <p>{holder.id === owner ? t('claim.ofHost') : t('claim.offer')}</p>
        {holder.id !== owner && <Button onClick={claim(holder.id)}>{t('claim.claim')}</Button>}
      </div>
    );
  }
  const seats = claimable(view).filter(({ id }) => id !== owner);
  if (!listed || seats.length === 0) return null;
  return (
    <details>
      <summary>{t('claim.hadSeat')}</summary>
      <div class="row">
        {seats.map(({ id, name }) => (
          <Button key={id} onClick={claim(id)}>
            {t('claim.thatIsMe', { name })}
          </Button>
        ))}
      </div>
    </details>
  );
}
