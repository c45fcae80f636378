import { lazy } from '../../../ui/lazy';

/** Only a game night needs these, so they are not part of the first page. */
export const BreakPage = lazy(async () => (await import('./BreakPage')).BreakPage);
export const PlaylistEditor = lazy(async () => (await import('./PlaylistEditor')).PlaylistEditor);
