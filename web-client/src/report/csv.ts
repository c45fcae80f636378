/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
/**
 * Where a formula could start. A spreadsheet that splits at another separator ignores our quotes, and
 * so starts a cell after each of them too. Korean and Japanese Excel also take the full-width signs.
 */
const FORMULA = /(^|[,;\t\r\n])(?=[\s"]*[=+@＝＋－＠-])/g;

export type Cell = string | number | undefined;

function written(cell: Cell, decimal: string): string {
  if (typeof cell !== 'string') return `${cell ?? ''}`.replace('.', decimal);
  return `"${cell.replace(FORMULA, (before) => `${before}'`).replaceAll('"', '""')}"`;
}

/** Where a comma marks decimals, Excel splits only at semicolons. */
export function needsSemicolons(): boolean {
  return (1.5).toLocaleString(navigator.language) === '1,5';
}

/** A table that this device's spreadsheet opens, in which text is never a formula. */
export function csvOf(rows: Cell[][]): string {
  const [decimal, between] = needsSemicolons() ? [',', ';'] : ['.', ','];
  const line = (row: Cell[]) => `${row.map((cell) => written(cell, decimal)).join(between)}\r\n`;
  return BYTE_ORDER_MARK + rows.map(line).join('');
}

export function download(file: Blob | string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([file], { type: 'text/csv' }));
  link.download = name;
  link.click();
}
