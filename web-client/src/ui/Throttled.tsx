import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Shows its latest children, at most once in `millis`. With 0, every change is shown at once. */
export function Throttled({ millis, children }: { millis: number; children: ComponentChildren }) {
  const [redraws, redraw] = useState(0);
  const shown = useRef({ children, redraws });
  if (millis === 0 || redraws !== shown.current.redraws) shown.current = { children, redraws };
  const stale = shown.current.children !== children;
  useLayoutEffect(() => {
    if (!stale) return;
    const timer = setTimeout(() => redraw(redraws + 1), millis);
    return () => clearTimeout(timer);
  }, [stale, redraws, millis]);
  // Preact skips a child that is the very same object as the last time.
  return <>{shown.current.children}</>;
}
