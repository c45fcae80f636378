import { Store } from './store';

/** The page has met something of a later version, or could not fetch a part of its own. */
export const outdated = new Store(false);
