import type { Player } from '../../modes/props';
import { seated, type View } from '../view';

/** Seats whose owners may have come back in another browser. */
export function claimable(view: View): Player[] {
  return seated(view).filter((player) => player.away);
}

/** Three digits that the claimant and the host both see, to tell two claimants apart. */
export function claimNumber(guest: string): string {
  const hash = [...guest].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 900, 0);
  return String(100 + hash);
}

export function sameName(one: string, other: string): boolean {
  const plain = (name: string) => name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
  return plain(one) === plain(other);
}
