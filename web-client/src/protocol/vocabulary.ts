/** The protocol's fixed strings. A later server may send others, which the page must tolerate. */

export const SEATINGS = ['open', 'invite', 'locked'] as const;
export type Seating = (typeof SEATINGS)[number];

/** How much of a board its rivals see. */
export const VISIBILITIES = ['moves', 'results', 'progress'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const RANKINGS = ['time', 'tries'] as const;
export type Ranking = (typeof RANKINGS)[number];

export const SKILLS = ['easy', 'normal', 'hard'] as const;
export type Skill = (typeof SKILLS)[number];

export const REACTIONS = ['👏', '😂', '😮', '😭', '🔥', '🎉'] as const;
export type Reaction = (typeof REACTIONS)[number];

export type BoardStatus = 'playing' | 'fallen' | 'solved' | 'failed' | 'quit';

export const EVENT_TYPES = [
  'joined',
  'left',
  'host',
  'configured',
  'claimed',
  'granted',
  'roster',
  'progress',
  'started',
  'moved',
  'picked',
  'revealed',
  'timedOut',
  'resigned',
  'ended',

  'renamed',
  'unkicked',
  'cleared',
  'assigned',
  'paused',
  'unpaused',
  'resumed',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export type LeaveReason = 'left' | 'kicked' | 'removed';

/** A game may refuse with codes of its own too. */
export type ErrorCode =
  | 'BAD_REQUEST'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN_ORIGIN'
  | 'HOST_KEY'
  | 'NOT_FOUND'
  | 'TOO_LARGE'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE'
  | 'NO_SUCH_ROOM'
  | 'NO_SUCH_ROUND'
  | 'BAD_SETTINGS'
  | 'NOT_HOST'
  | 'NOT_OWNER'
  | 'NOT_AUDIENCE'
  | 'ROUND_RUNNING'
  | 'BAD_NAME'
  | 'BAD_PIN'
  | 'NAME_TAKEN'
  | 'ROOM_FULL'
  | 'KICKED'
  | 'INVITE_ONLY'
  | 'SEATING_LOCKED'
  | 'NO_SUCH_PLAYER'
  | 'PLAYER_ONLINE'
  | 'DAY_OVER'
  | 'NO_ROUND'
  | 'NOT_PLAYING'
  | 'STALE'
  | 'PAUSED'
  | 'NAME_LOCKED'
  | 'TOO_EARLY'
  | 'NOT_YOUR_TURN'
  | 'BAD_MOVE';
