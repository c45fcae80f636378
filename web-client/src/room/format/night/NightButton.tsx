import { t } from '../../../i18n/texts';
import { Button } from '../../../ui/Button';
import { sendCommand } from '../../sendCommand';
import { usePurpose } from '../../settings/purpose';
import type { LiveView } from '../../view';
import { usualNight } from './playlist';

/** Plans the usual game night, in a room of friends. */
export function NightButton({ view: { room, connection } }: { view: LiveView }) {
  if (usePurpose(room) !== 'friends') return null;
  const plan = () => sendCommand(connection, 'configure', { settings: usualNight(room) });
  return <Button onClick={plan}>{t('night.name')}</Button>;
}
