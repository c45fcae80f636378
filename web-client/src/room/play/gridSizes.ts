import type { Boards } from '../../modes/mode';

/** A card's height over its width. boards.css draws it to match. */
const PROPORTIONS = { tall: 1.42, wide: 0.36 };
const MOST_COLUMNS = 20;

/**
 * Sizes for a field of boards, as CSS that the browser works out again at every resize.
 * `--fit` is the widest card that lets all be seen; `--row` is the widest line of cards that fits
 * and leaves the rows even, so that eight boards are four and four, not seven and one.
 * `width` is how many times wider than usual a card of the same height is.
 */
export function gridSizes(
  count: number,
  shape: Boards['shape'],
  width = 1,
): Record<string, string> {
  const proportion = PROPORTIONS[shape] / width;
  const even = Array.from({ length: count }, (_, rows) => Math.ceil(count / (rows + 1)));
  const choices = [...new Set(even)].filter((columns) => columns <= MOST_COLUMNS);
  const best = (size: (columns: number) => string) => `max(${choices.map(size).join()})`;
  return {
    '--width': String(width),
    '--proportion': String(proportion),
    '--fit': best((columns) => {
      const height = Math.ceil(count / columns) * proportion;
      return `min(99.8cqw / ${columns}, var(--field-height) / ${height.toFixed(2)})`;
    }),
    // The second term goes negative for a line that is too wide, which rules that line out.
    '--row': best(
      (columns) =>
        `min(var(--card) * ${columns} + 1px, (100cqw - var(--card) * ${columns}) * 9999)`,
    ),
  };
}
