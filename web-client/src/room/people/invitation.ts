import { useLayoutEffect } from 'preact/hooks';
import { clearAddressFragment, fragment } from '../../connection/address';
import { saved } from '../../state/saved';
import { useStore } from '../../state/store';

const ROOMS_KEPT = 50;

/** The key that this device was last given for each room, the newest first. */
const invitations = saved<{ code: string; key: string }[]>('invitations', []);

/** The key in a link, without any punctuation or particle that follows the link. */
export function invitationKeyIn(link: string): string | undefined {
  return /[#&]key=([\w-]+)/.exec(link)?.[1];
}

/**
 * The key of this room's invitation, from the address or from an earlier visit. It stays in the
 * address until it is not `needed`, since "open in another browser" passes on nothing else.
 */
export function useInvitationKey(code: string, needed: boolean): string | undefined {
  const given = invitationKeyIn(`#${useStore(fragment)}`);
  useLayoutEffect(() => {
    if (!given) return;
    const others = invitations.read().filter((other) => other.code !== code);
    invitations.write([{ code, key: given }, ...others].slice(0, ROOMS_KEPT));
    if (!needed) clearAddressFragment();
  }, [code, given, needed]);
  return given ?? invitations.read().find((kept) => kept.code === code)?.key;
}
