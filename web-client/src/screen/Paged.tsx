import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../ui/classes';
import { useInterval } from '../ui/hooks';
import './paged.css';

const PAGE_MILLIS = 6000;

/** The cells that the style sheet's `repeat(auto-fill, …)` has made. Rows beyond them have no height. */
function cellsOf(grid: HTMLElement): number {
  const { gridTemplateColumns, gridTemplateRows } = getComputedStyle(grid);
  const count = (tracks: string) => tracks.split(' ').filter((size) => size !== '0px').length;
  return Math.max(1, count(gridTemplateColumns) * count(gridTemplateRows));
}

interface PagedProps<T> {
  items: T[];
  class: string;
  children(item: T): ComponentChildren;
}

/** As many items as fit at a readable size, and the rest on pages that turn by themselves. */
export function Paged<T>({ items, class: name, children }: PagedProps<T>) {
  const grid = useRef<HTMLUListElement>(null);
  const [cells, setCells] = useState(1);
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return;
    const measure = () => setCells(cellsOf(element));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [name]);

  const pages = Math.ceil(items.length / cells);
  const turning = pages > 1;
  useInterval(() => setTurns((count) => count + 1), turning ? PAGE_MILLIS : undefined);

  const page = turning ? turns % pages : 0;
  return (
    <div class={classes('paged', name)}>
      <div>
        <ul ref={grid} style={{ '--count': items.length }}>
          {items.slice(page * cells, (page + 1) * cells).map(children)}
        </ul>
      </div>
      <div class="page-dots" aria-hidden="true">
        {turning &&
          Array.from({ length: pages }, (_, dot) => (
            <i key={dot} class={dot === page ? 'current' : undefined} />
          ))}
      </div>
    </div>
  );
}
