import { useState } from 'preact/hooks';
import type { RoomConnection } from '../../connection/roomConnection';
import { t } from '../../i18n/texts';
import { withoutErrorMarker } from '../../protocol/messages';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Problem';
import './roster.css';

/** The PIN is kept nowhere on the device, which the next pupil may use. */
export function PinForm({
  connection,
  onJoined,
}: {
  connection: RoomConnection;
  onJoined?(): void;
}) {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    const pin = typed.trim();
    if (!pin) return setProblem(t('roster.pinHint'));
    if (connection.isPending('join', { pin })) return;

    const reply = await connection.send('join', { pin });
    setProblem(reply.ok ? '' : withoutErrorMarker(reply.message));
    if (!reply.ok) return;
    setTyped('');
    // A row that was half typed is the last pupil's.
    connection.moves.type('');
    onJoined?.();
  }

  return (
    <form class="inline-form" onSubmit={join}>
      <input
        type="text"
        class="pin"
        aria-label={t('roster.pin')}
        aria-invalid={problem !== ''}
        placeholder={t('roster.pin')}
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Button kind="primary">{t('roster.enter')}</Button>
      <Problem message={problem} />
    </form>
  );
}
