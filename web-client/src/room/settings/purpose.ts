import type { Room, Settings } from '../../protocol/room';
import { savedStore } from '../../state/saved';
import { useStore } from '../../state/store';

/** A starting point for the settings. It also decides which of them are in sight. */
export const PURPOSES = ['friends', 'class', 'stream'] as const;
export type Purpose = (typeof PURPOSES)[number];

const ROOMS_KEPT = 50;
const chosen = savedStore<Record<string, Purpose>>('purposes', {});

export function choosePurpose(code: string, purpose: Purpose): void {
  const others = Object.entries(chosen.value).filter(([other]) => other !== code);
  chosen.set(Object.fromEntries([...others, [code, purpose]].slice(-ROOMS_KEPT)));
}

/** The server doesn't keep it, so on another device the settings suggest it. */
export function usePurpose({ code, settings, roster, counts }: Room): Purpose {
  const known = useStore(chosen)[code];
  if (known) return known;
  if (roster || counts) return 'class';
  if (!settings.familyFriendly) return 'friends';
  return settings.listed ? 'stream' : 'class';
}

/** Whether this browser's pages of a room may be on a stream, and so keep its code out of sight. */
export function useHidesCode(code: string): boolean {
  return useStore(chosen)[code] === 'stream';
}

export function settingsFor(
  purpose: Purpose,
  { maxPlayers = 0, listed }: Partial<Settings>,
): Partial<Omit<Settings, 'language'>> {
  switch (purpose) {
    case 'friends':
      return { familyFriendly: listed, teams: 0, audienceSees: 'rivals' };
    case 'class':
      return {
        familyFriendly: true,
        maxPlayers: Math.max(maxPlayers, 50),
        listed: false,
        audienceSees: 'rivals',
      };
    case 'stream':
      return {
        familyFriendly: true,
        maxPlayers: 100,
        teams: 0,
      };
  }
}
