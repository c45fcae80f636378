import { ConfirmButton } from '../../ui/Dialog';
import { sendCommand } from '../sendCommand';
import type { LiveView, RoundProps } from '../view';
import { text } from './text';

export function EndRound({ view, round }: RoundProps<LiveView>) {
  if (!view.hosting || round.state !== 'playing') return null;
  const end = () => sendCommand(view.connection, 'end', { round: round.number });
  return <ConfirmButton label={text.end} question={text.endQuestion} onConfirm={end} />;
}
