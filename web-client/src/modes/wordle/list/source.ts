import { RequestFailure } from '../../../connection/http';
import { t } from '../../../i18n/texts';
import { asCells, asExactFile, asFile, type ListedWord, MOST_BYTES } from './wordList';
import type { Sheet } from './workbook/sheets';

/** Where a list came from. */
export interface Source {
  content: Blob;
  /** The same content, if it was pasted. */
  pasted?: string;
  /** What to call the list. */
  title?: string;
  /** Known for a list that was read before, which needs no questions about its layout either. */
  language?: string;
  /** For a workbook: those that have cells, and the name of the chosen one. */
  sheets?: Sheet[];
  sheet?: string;
}

export const fromText = (pasted: string): Source => ({ content: asFile(pasted), pasted });

export function fromWords(words: ListedWord[], language: string): Source {
  return { content: asExactFile(words), language };
}

export function fromSheet(sheets: Sheet[], name: string | undefined, title?: string): Source {
  const sheet = sheets.find((one) => one.name === name) ?? sheets[0];
  return { content: asFile(asCells(sheet?.rows ?? [])), sheets, sheet: sheet?.name, title };
}

export async function fromFile(file: File): Promise<Source> {
  const title = file.name.replace(/\.\w+$/, '');
  if (!/\.xls[xm]$/i.test(file.name)) return { content: file, title };
  const { openWorkbook } = await import('./workbook/open');
  return fromSheet(await openWorkbook(file), undefined, title);
}

/** The server would refuse it too, but only after the upload. */
export function requireWithinLimit({ content }: Source): void {
  if (content.size > MOST_BYTES) throw new RequestFailure(413, t('wordle.list.tooLarge'));
}
