import { useId, useState } from 'preact/hooks';
import { requestAsGuest } from '../../../connection/guest';
import { t } from '../../../i18n/texts';
import { sendCommand } from '../../../room/sendCommand';
import { Button } from '../../../ui/Button';
import { ConfirmButton } from '../../../ui/Dialog';
import { useLoaded } from '../../../ui/hooks';
import { LoadFailure } from '../../../ui/Problem';
import type { StreamProps } from '../../props';
import { serversName, shownName } from '../names';
import type { ChatRoom, ChatState } from '../state';

function namesInSight({ round, chatTables }: ChatRoom): string[] {
  const named = [round?.chat?.rows, chatTables?.stream, chatTables?.allTime];
  return [...new Set(named.flatMap((some) => some?.map(({ name }) => name) ?? []))].sort();
}

function Bans({ room, connection }: StreamProps<ChatState>) {
  const id = useId();
  const [typed, setTyped] = useState('');
  const { value, error, reload } = useLoaded(
    () => requestAsGuest<{ banned: string[] }>(`rooms/${room.code}/chat-bans`),
    [room.code],
  );
  const shown = (name: string) => shownName(name, room.owner);
  const ban = async (event: Event) => {
    event.preventDefault();
    const user = serversName(typed.trim().replace(/^@/, ''), room.owner);
    if (!user || !(await sendCommand(connection, 'ban', { user }))) return;
    setTyped('');
    reload();
  };
  const unban = (user: string) => sendCommand(connection, 'unban', { user }).then(reload);
  return (
    <>
      <form class="chat-guess" onSubmit={ban}>
        <input
          type="text"
          list={id}
          aria-label={t('chat.banName')}
          placeholder={t('chat.banName')}
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <datalist id={id}>
          {namesInSight(room).map((name) => (
            <option key={name} value={shown(name)} />
          ))}
        </datalist>
        <Button>{t('chat.ban')}</Button>
        <p class="hint">{t('chat.banHint')}</p>
      </form>
      {Boolean(error) && <LoadFailure error={error} retry={reload} />}
      {value?.banned.map((name) => (
        <Button key={name} kind="quiet" onClick={() => unban(name)}>
          {t('chat.unban', { name: shown(name) })}
        </Button>
      ))}
    </>
  );
}

export function Moderation(props: StreamProps<ChatState>) {
  return (
    <details>
      <summary>{t('chat.moderation')}</summary>
      <div class="stack tight">
        <Bans {...props} />
        {(['stream', 'allTime'] as const).map((table) => (
          <ConfirmButton
            key={table}
            icon="retry"
            label={t(`chat.reset.${table}`)}
            question={t(`chat.resetQuestion.${table}`)}
            onConfirm={() => sendCommand(props.connection, 'resetTable', { table })}
          />
        ))}
      </div>
    </details>
  );
}
