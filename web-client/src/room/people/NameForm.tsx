import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoomConnection } from '../../connection/roomConnection';
import { t } from '../../i18n/texts';
import { withoutErrorMarker } from '../../protocol/messages';
import { rememberedName } from '../../state/name';
import { savedInTab } from '../../state/saved';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Problem';
import { noteAdmission } from './admission';

interface NameFormProps {
  connection: RoomConnection;
  /** The name of a guest who is seated already. */
  current?: string;
  invitation?: string;
  /** The button's label, where it is not to join or rename. */
  action?: string;
  onNamed?(): void;
  onTaken?(name: string): void;
}

/** Whether somebody was typing when the screen changed, so that the next form takes the focus back. */
let hadFocus = false;

export function NameForm(props: NameFormProps) {
  const { connection, current, invitation, action } = props;
  const input = useRef<HTMLInputElement>(null);
  const progress = useRef({ sending: false, enterPending: false }).current;
  const [problem, setProblem] = useState('');
  // The form is drawn anew when a round starts or ends, so it can't keep the text itself.
  const draft = savedInTab<string | undefined>(`name.${connection.code}`, undefined);
  const [initial] = useState(() => draft.read() ?? current ?? rememberedName.read());

  async function join(): Promise<void> {
    const name = input.current?.value.trim() ?? '';
    if (progress.sending) return;
    if (!name) return setProblem(t('people.needsName'));
    progress.sending = true;
    const reply = await connection.send('join', { name, key: invitation });
    progress.sending = false;
    setProblem(reply.ok ? '' : withoutErrorMarker(reply.message));
    if (reply.ok) {
      rememberedName.write(name);
      draft.write(undefined);
      props.onNamed?.();
    } else if (reply.code === 'NAME_TAKEN') {
      props.onTaken?.(name);
    } else if (reply.code === 'KICKED' || reply.code === 'INVITE_ONLY') {
      noteAdmission(connection.code, reply.code);
    }
  }

  useLayoutEffect(() => {
    const field = input.current;
    // On a phone, focus would raise a keyboard over the game that the visitor came to watch.
    if (!current && (hadFocus || matchMedia('(hover: hover)').matches)) {
      field?.focus({ preventScroll: true });
      field?.setSelectionRange(initial.length, initial.length);
    }
    // Enter while Hangul is being composed ends the syllable, and may or may not submit as well.
    // In Japanese and Chinese it only picks a spelling, so there it must not join.
    field?.addEventListener('compositionend', ({ data }) => {
      if (progress.enterPending && /\p{Script=Hangul}/u.test(data)) field.form?.requestSubmit();
      progress.enterPending = false;
    });
    hadFocus = false;
    return () => {
      hadFocus = document.activeElement === field && draft.read() !== undefined;
    };
  }, []);

  return (
    <form
      class="inline-form"
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <input
        ref={input}
        type="text"
        aria-label={t('people.yourName')}
        aria-invalid={problem !== ''}
        placeholder={t('people.yourName')}
        defaultValue={initial}
        onInput={({ currentTarget }) => draft.write(currentTarget.value)}
        autocomplete="nickname"
        enterkeyhint="go"
        spellcheck={false}
        onKeyDown={({ isComposing, code }) => {
          progress.enterPending = isComposing && code.endsWith('Enter');
        }}
      />
      <Button kind={current ? 'plain' : 'primary'}>
        {action ?? (current ? t('people.rename') : t('people.join'))}
      </Button>
      <Problem message={problem} />
    </form>
  );
}
