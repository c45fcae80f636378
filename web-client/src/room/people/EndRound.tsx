import { t } from '../../i18n/texts';
import { ConfirmButton } from '../../ui/Dialog';
import { sendCommand } from '../sendCommand';
import type { LiveView, RoundProps } from '../view';

export function EndRound({ view, round }: RoundProps<LiveView>) {
  if (!view.hosting || round.state !== 'playing') return null;
  const end = () => sendCommand(view.connection, 'end', { round: round.number });
  return (
    <ConfirmButton label={t('people.end')} question={t('people.endQuestion')} onConfirm={end} />
  );
}
