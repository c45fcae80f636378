import { useState } from 'preact/hooks';
import { serverNow } from '../../connection/clock';
import { t } from '../../i18n/texts';
import { sendCommand } from '../../room/sendCommand';
import { Button } from '../../ui/Button';
import { useSecondsUntil } from '../../ui/hooks';
import type { OwnPageProps } from '../props';
import { ChatBoard } from './board/ChatBoard';
import { nameOfGuest, shownName } from './names';
import { Controls } from './owner/Controls';
import { Moderation } from './owner/Moderation';
import { Setup } from './owner/Setup';
import type { ChatState } from './state';
import './chatPage.css';

const COOLDOWN_MILLIS = 10_000;

/** A plain field, so that any keyboard and input method types into it. */
function GuessForm({ room: { round, owner }, connection }: OwnPageProps<ChatState>) {
  const [typed, setTyped] = useState('');
  const [readyAt, setReadyAt] = useState(0);
  const wait = useSecondsUntil(readyAt);
  const { me } = connection.state.value;
  if (!round) return null;
  const submit = async (event: Event) => {
    event.preventDefault();
    const vote = { move: typed, round: round.number, version: 0 };
    if (!typed.trim() || !(await sendCommand(connection, 'vote', vote))) return;
    setTyped('');
    setReadyAt(serverNow() + COOLDOWN_MILLIS);
  };
  return (
    <form class="chat-guess" onSubmit={submit}>
      <input
        type="text"
        aria-label={t('chat.yourGuess')}
        placeholder={t('chat.yourGuess')}
        lang={round.puzzle?.language}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button kind="primary">
        {wait > 0 ? t('chat.wait', { seconds: wait }) : t('chat.guess')}
      </Button>
      {me && (
        <p class="hint">
          {t('chat.youAre')} <b translate={false}>{shownName(nameOfGuest(me), owner)}</b>
        </p>
      )}
    </form>
  );
}

/** The board for everybody, and beside it the stream's set-up for the owner. */
export function ChatPage(props: OwnPageProps<ChatState>) {
  const { room, hosting, owning, children } = props;
  return (
    <main class="page chat-page">
      <h1 class="visually-hidden">{t('chat.name')}</h1>
      {hosting && (
        <div class="stack">
          {owning && <Setup {...props} />}
          <Controls {...props} />
          {children}
          {owning && <Moderation {...props} />}
        </div>
      )}
      <ChatBoard room={room} prompt={(length) => t('chat.typeHere', { length })} allTime={10}>
        <GuessForm {...props} />
      </ChatBoard>
    </main>
  );
}
