import type { LiveView } from './view';

/** The dialogs that can be open over a room's page. */
export type Panel = 'invite' | 'help' | 'people' | 'modes' | 'playlist' | 'settings';

export interface PanelProps {
  view: LiveView;
  /** Without an argument, closes the panel that is open. */
  open(panel?: Panel): void;
}

/** Rooms that were just made for friends, and leave their lobby as soon as their host is seated. */
export const awaitingInvitation = new Set<string>();
