import { useRef } from 'preact/hooks';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import '../ui/fields.css';

interface SecretFormProps {
  label: string;
  action: string;
  /** Hides what is typed, as from a projector. */
  masked?: boolean;
  submit(secret: string): Promise<unknown>;
}

/** One field for a key or a code, which the server then checks. */
export function SecretForm({ label, action, masked, submit }: SecretFormProps) {
  const input = useRef<HTMLInputElement>(null);
  const { attempt, problem } = useAttempt();
  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(() => submit(input.current?.value.trim() ?? ''));
      }}
    >
      <label class="stack tight">
        {label}
        <input
          ref={input}
          {...(masked ? { type: 'password' } : { type: 'text' })}
          aria-invalid={problem !== undefined}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          required
        />
      </label>
      <Problem message={problem} />
      <Button kind="primary">{action}</Button>
    </form>
  );
}
