import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import type { Player } from '../../modes/props';
import { withoutErrorMarker } from '../../protocol/messages';
import { Button } from '../../ui/Button';
import { ConfirmButton, Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Problem';
import { sendCommand } from '../sendCommand';
import type { LiveView } from '../view';

interface ManagePlayerProps {
  view: LiveView;
  player: Player;
  onClose(): void;
}

function Rename({ view, player, onClose }: ManagePlayerProps) {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState('');
  const rename = async (event: Event) => {
    event.preventDefault();
    if (!name.trim()) return setProblem(t('people.needsName'));
    const reply = await view.connection.send('rename', { player: player.id, name });
    if (reply.ok) onClose();
    else setProblem(withoutErrorMarker(reply.message));
  };
  return (
    <div class="stack tight">
      <form class="inline-form" onSubmit={rename}>
        <input
          type="text"
          aria-label={t('people.newName')}
          aria-invalid={problem !== ''}
          placeholder={t('people.newName')}
          autocomplete="off"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <Button>{t('people.rename')}</Button>
        <Problem message={problem} />
      </form>
      <p class="hint">{t('people.renameHint')}</p>
    </div>
  );
}

/** What the host can do about one seated person. */
export function ManagePlayer(props: ManagePlayerProps) {
  const { view, player, onClose } = props;
  const act = (send: () => Promise<boolean>) => () => {
    onClose();
    void send();
  };
  const fields = { player: player.id };
  return (
    <Dialog title={player.name} onClose={onClose}>
      <Rename {...props} />
      {view.owning && (
        <ConfirmButton
          icon="crown"
          label={t('people.handOver')}
          question={`${t('people.handOverQuestion', { name: player.name })} ${player.away ? t('people.handOverOffline') : ''}`}
          onConfirm={act(() => sendCommand(view.connection, 'handOver', fields))}
        />
      )}
      <div class="stack tight">
        <Button
          onClick={act(() => sendCommand(view.connection, 'remove', { ...fields, force: true }))}
        >
          {t('people.free')}
        </Button>
        <p class="hint">{t('people.freeHint')}</p>
      </div>
      <div class="stack tight">
        <Button kind="danger" onClick={act(() => sendCommand(view.connection, 'kick', fields))}>
          {t('people.action.kick')}
        </Button>
        <p class="hint">{t('people.kickHint')}</p>
      </div>
    </Dialog>
  );
}
