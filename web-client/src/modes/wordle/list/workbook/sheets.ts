import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/web-worker';

const MOST_FILE_MEGABYTES = 10;
const MOST_UNPACKED_MEGABYTES = 20;
/** The library fills the whole rectangle up to a sheet's furthest cell. */
const MOST_CELLS = 2_000_000;
const MEGABYTE = 1024 * 1024;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

export interface Sheet {
  name: string;
  rows: string[][];
}

export type Outcome = Sheet[] | 'tooLarge' | 'unreadable';

function cellCount(sheet: string): number {
  let [width, height] = [0, 0];
  for (const [, column = '', row] of sheet.matchAll(FILLED_CELL)) {
    const number = [...column].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [width, height] = [Math.max(width, number), Math.max(height, Number(row))];
  }
  return width * height;
}

/** A workbook is a zip archive, so a small file can unpack to any size. Its index says which. */
function isTooLarge(bytes: Uint8Array): boolean {
  let unpacked = 0;
  const fits = () => unpacked <= MOST_UNPACKED_MEGABYTES * MEGABYTE;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      unpacked += originalSize;
      return fits() && name.endsWith('.xml');
    },
  });
  const cells = Object.values(parts).map((part) => cellCount(strFromU8(part)));
  return !fits() || cells.reduce((sum, count) => sum + count, 0) > MOST_CELLS;
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}

/** The sheets that have any cells. */
export async function sheetsOf(file: Blob): Promise<Outcome> {
  if (file.size > MOST_FILE_MEGABYTES * MEGABYTE) return 'tooLarge';
  try {
    if (isTooLarge(new Uint8Array(await file.arrayBuffer()))) return 'tooLarge';
    return (await readWorkbook(file))
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch {
    return 'unreadable';
  }
}
