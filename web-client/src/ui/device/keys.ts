import { useLayoutEffect, useRef } from 'preact/hooks';

export interface KeyPress {
  /** The Latin letter that the key stands for, in lower case. */
  letter?: string;
  /** The letter, or else a name such as `Enter`. */
  key: string;
  /** The key's position, such as `KeyQ`, whatever the layout. */
  code: string;
  shift: boolean;
  repeated: boolean;
}

/** A Latin key types its own letter (AZERTY, Dvorak); any other, the letter at its position. */
function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string | undefined {
  return (/^[a-z]$/i.exec(key)?.[0] ?? /^Key([A-Z])$/.exec(code)?.[1])?.toLowerCase();
}

function within(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** Listens on the whole page, so that keys work without a click first. */
export function useKeyDown(listener: (event: KeyboardEvent) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => latest.current(event);
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

/** Takes the focus off whichever button has it, so that the next Enter is the game's. */
export function focusGame(): void {
  document.querySelector<HTMLElement>('main[tabindex]')?.focus({ preventScroll: true });
}

/** Gives a game the keys that no field, button or dialog is using. It returns whether it used one. */
export function useGameKeys(press: (key: KeyPress) => boolean): void {
  useKeyDown((event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open]') || within(event, 'input, select, textarea')) return;
    const letter = letterOf(event);
    // An input method reports every key as "Process".
    const key = letter ?? (event.key === 'Process' ? event.code : event.key);
    if (key === 'Enter' && within(event, 'button, a, summary')) return;
    const { code, shiftKey: shift, repeat: repeated } = event;
    if (!press({ letter, key, code, shift, repeated })) return;
    event.preventDefault();
    focusGame();
  });
  useLayoutEffect(() => {
    // A click made with a key has a count of 0, and whoever made it needs the focus to stay.
    const afterClick = (click: MouseEvent) =>
      click.detail > 0 && !within(click, 'dialog, input, select, textarea, label') && focusGame();
    addEventListener('click', afterClick);
    return () => removeEventListener('click', afterClick);
  }, []);
}
