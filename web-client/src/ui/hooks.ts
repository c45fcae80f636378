import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { serverNow } from '../connection/clock';
import { prefersReducedMotion } from '../state/preferences';

/** Whole seconds to a deadline on the server's clock. Redraws once a second, until zero. */
export function useSecondsUntil(deadline: number, pausedAt?: number): number {
  const redraw = useRedraw();
  const left = deadline - (pausedAt ?? serverNow());
  useEffect(() => {
    if (left <= 0 || pausedAt !== undefined) return;
    const timer = setTimeout(redraw, left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  // The estimate of the server's clock lags by the network's delay, which must not make 30 into 31.
  return left <= 0 ? 0 : Math.max(1, Math.ceil((left - 250) / 1000));
}

/** Calls back when a value changes, and not for the value that the component started with. */
export function useChange<T>(value: T, onChange: (before: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) onChange(before);
  }, [value]);
}

/** True from the drawing in which a value changes, for a moment. */
export function useJustChanged<T>(value: T, millis: number): boolean {
  const [settled, setSettled] = useState<{ value: T } | undefined>({ value });
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  useChange(value, () => {
    setSettled(undefined);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setSettled({ value }), millis);
  });
  return settled === undefined || settled.value !== value;
}

/** Stays true for a moment after `active` ends, so that a last move can play out. */
export function useDelayedEnd(active: boolean, millis: number): boolean {
  const [lingering, setLingering] = useState(active);
  useLayoutEffect(() => {
    if (active) return setLingering(true);
    const timer = setTimeout(() => setLingering(false), prefersReducedMotion() ? 0 : millis);
    return () => clearTimeout(timer);
  }, [active, millis]);
  return active || lingering;
}

/** Loads a value whenever `inputs` change, and on `reload`. The result of an earlier load is dropped. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]) {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown }>({});
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error) => wanted && setOutcome({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, reloads]);
  return { ...outcome, reload: () => setReloads((count) => count + 1) };
}

export function useMediaQuery(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setMatches(list.matches);
    setMatches(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return matches;
}

/** A function that draws the component again, for what changes with time and not with state. */
export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/** Calls the latest `tick` at every interval. Without `millis` it rests. */
export function useInterval(tick: () => void, millis: number | undefined): void {
  const latest = useRef(tick);
  latest.current = tick;
  useEffect(() => {
    if (millis === undefined) return;
    const timer = setInterval(() => latest.current(), millis);
    return () => clearInterval(timer);
  }, [millis]);
}
