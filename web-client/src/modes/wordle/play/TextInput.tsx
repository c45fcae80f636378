import { useRef } from 'preact/hooks';
import { t } from '../../../i18n/texts';

interface TextInputProps {
  /** The row being typed. */
  typed(): string;
  /** Takes the row as it was before the text, since an input method rewrites its text as it goes. */
  write(before: string, text: string): void;
}

/** An unseen field. A browser composes dead keys, AltGr and input methods only in a field. */
export function TextInput({ typed, write }: TextInputProps) {
  const before = useRef<string | undefined>(undefined);

  function take(field: HTMLInputElement, composing: boolean): void {
    before.current ??= typed();
    write(before.current, field.value);
    if (composing) return;
    before.current = undefined;
    field.value = '';
  }
  return (
    <input
      class="text-input"
      data-game-text
      tabIndex={-1}
      aria-label={t('wordle.yourGuess')}
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      onInput={(event) => take(event.currentTarget, (event as InputEvent).isComposing)}
      // Preact would take `onCompositionEnd` for an event with capitals in its name.
      ref={(field) => {
        const finish = () => field && take(field, false);
        field?.addEventListener('compositionend', finish);
        return () => field?.removeEventListener('compositionend', finish);
      }}
    />
  );
}
