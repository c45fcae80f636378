import { RequestFailure } from '../../../../connection/http';
import { t } from '../../../../i18n/texts';
import type { Outcome, Sheet } from './sheets';

/** An archive whose index understates its size is stopped by this. */
const MOST_MILLIS = 20_000;

/** Reads in a worker, so that the page never waits for it. The library is fetched only now. */
export async function openWorkbook(file: File): Promise<Sheet[]> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url));
  const outcome = await new Promise<Outcome>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    setTimeout(resolve, MOST_MILLIS, 'tooLarge');
    worker.postMessage(file);
  }).finally(() => worker.terminate());
  if (outcome === 'tooLarge') throw new RequestFailure(413, t('wordle.list.workbookTooLarge'));
  if (outcome === 'unreadable') throw new RequestFailure(400, t('wordle.list.workbookUnreadable'));
  return outcome;
}
