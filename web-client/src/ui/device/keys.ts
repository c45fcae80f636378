import { useLayoutEffect, useRef } from 'preact/hooks';

export interface KeyPress {
  /** The Latin letter that the key stands for, in lower case. */
  letter?: string;
  /** The letter, or else a name such as `Enter`. */
  key: string;
  /** The character that the key types in the user's layout, if any. */
  text: string;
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

/** The unseen field of a game whose letters the browser may have to compose. */
const GAME_TEXT = '[data-game-text]';

/** Where a screen reader passes letters on to the page. Elsewhere it takes them for its own shortcuts. */
const GAME_KEYS = '[role="application"]';

/**
 * Takes the focus off whichever button has it, so that the next Enter is the game's. A field gets it
 * only where there are real keys, since on a phone it would raise the system's keyboard.
 */
export function focusGame(byKey = false): void {
  const hasKeys = byKey || matchMedia('(hover: hover)').matches;
  const places = hasKeys ? [GAME_TEXT, GAME_KEYS, 'main[tabindex]'] : ['main[tabindex]'];
  const place = places.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean);
  place?.focus({ preventScroll: true });
}

function isComposing({ key, keyCode, isComposing }: KeyboardEvent): boolean {
  // Safari gives the key that ends a composition no sign but this code.
  return isComposing || keyCode === 229 || key === 'Dead' || key === 'Process';
}

/** Gives a game the keys that no field, button or dialog is using. It returns whether it used one. */
export function useGameKeys(press: (key: KeyPress) => boolean): void {
  useKeyDown((event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (
      document.querySelector('dialog[open]') ||
      within(event, `input:not(${GAME_TEXT}), select, textarea`)
    )
      return;
    if (isComposing(event) && document.querySelector(GAME_TEXT)) return focusGame(true);
    const letter = letterOf(event);
    // An input method reports every key as "Process".
    const key = letter ?? (event.key === 'Process' ? event.code : event.key);
    if ((key === 'Enter' || key === ' ') && within(event, 'button, a, summary')) return;
    const { code, shiftKey: shift, repeat: repeated } = event;
    const text = event.key.length === 1 ? event.key : '';
    if (!press({ letter, key, text, code, shift, repeated })) return;
    event.preventDefault();
    focusGame(true);
  });
  useLayoutEffect(() => {
    // A click made with a key has a count of 0, and whoever made it needs the focus to stay.
    const afterClick = (click: MouseEvent) =>
      click.detail > 0 && !within(click, 'dialog, input, select, textarea, label') && focusGame();
    addEventListener('click', afterClick);
    return () => removeEventListener('click', afterClick);
  }, []);
}
