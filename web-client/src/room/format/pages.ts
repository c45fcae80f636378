import type { ComponentType } from 'preact';
import type { Settings } from '../../protocol/room';
import { lazy } from '../../ui/lazy';
import type { PanelProps } from '../panel';
import type { LiveView, RoundProps } from '../view';
import { formatOf } from './catalogue';
import { challenge } from './challenge/challenge';
import { club } from './club/club';
import type { RoomFormat } from './format';

/**
 * Screens that a format has in place of the usual ones. Their parts import the formats, so listing
 * them in `RoomFormat` would make an import cycle.
 */
interface FormatPages {
  Lobby?: ComponentType<PanelProps>;
  /** While a round runs, for a viewer who has no open board. */
  Running?: ComponentType<RoundProps<LiveView> & PanelProps>;
}

const PAGES = new Map<RoomFormat, FormatPages>([
  [club, { Running: lazy(async () => (await import('./club/ClubPage')).ClubPage) }],
  [
    challenge,
    {
      Lobby: lazy(async () => (await import('./challenge/ChallengeSetup')).ChallengeSetup),
      Running: lazy(async () => (await import('./challenge/ChallengePage')).ChallengePage),
    },
  ],
]);

export function pagesOf(settings: Settings): FormatPages {
  return PAGES.get(formatOf(settings)) ?? {};
}
