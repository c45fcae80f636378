import { useState } from 'preact/hooks';
import type { Player } from '../../games/game';
import { withoutErrorMarker } from '../../protocol/messages';
import { Button } from '../../ui/Button';
import { ConfirmButton, Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Problem';
import { sendCommand } from '../sendCommand';
import type { LiveView } from '../view';
import { text } from './text';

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
    if (!name.trim()) return setProblem(text.needsName);
    const reply = await view.connection.send('rename', { player: player.id, name });
    if (reply.ok) onClose();
    else setProblem(withoutErrorMarker(reply.message));
  };
  return (
    <div class="stack tight">
      <form class="inline-form" onSubmit={rename}>
        <input
          type="text"
          aria-label={text.newName}
          aria-invalid={problem !== ''}
          placeholder={text.newName}
          autocomplete="off"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <Button>{text.rename}</Button>
        <Problem message={problem} />
      </form>
      <p class="hint">{text.renameHint}</p>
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
      <ConfirmButton
        icon="crown"
        label={text.handOver}
        question={`${text.handOverQuestion(player.name)} ${player.away ? text.handOverOffline : ''}`}
        onConfirm={act(() => sendCommand(view.connection, 'handOver', fields))}
      />
      <div class="stack tight">
        <Button
          onClick={act(() => sendCommand(view.connection, 'remove', { ...fields, force: true }))}
        >
          {text.free}
        </Button>
        <p class="hint">{text.freeHint}</p>
      </div>
      <div class="stack tight">
        <Button kind="danger" onClick={act(() => sendCommand(view.connection, 'kick', fields))}>
          {text.kick}
        </Button>
        <p class="hint">{text.kickHint}</p>
      </div>
    </Dialog>
  );
}
