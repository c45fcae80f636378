import { Store, useStore } from '../state/store';

const SHOWN_MILLIS = 4000;

const current = new Store<{ id: number; message: string } | undefined>(undefined);
let count = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(message: string): void {
  current.set({ id: ++count, message });
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MILLIS);
}

export function dismissToast(): void {
  if (current.value) current.set(undefined);
}

/** A modal dialog hides the page's own toast, so each dialog has one too. */
export function Toast() {
  const shown = useStore(current);
  return (
    <div class="toast" role="alert">
      {shown && <p key={shown.id}>{shown.message}</p>}
    </div>
  );
}
