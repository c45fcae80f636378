import type { News } from './messages';
import type { Settings } from './room';
import { EVENT_TYPES } from './vocabulary';

const NEWS_TYPES: News['type'][] = ['presence', 'watching', 'reaction', 'votes', 'closed'];
const MESSAGE_TYPES: string[] = ['snapshot', ...EVENT_TYPES, ...NEWS_TYPES];

const SHARED_SETTINGS: (keyof Settings)[] = [
  'game',
  'pace',
  'language',
  'zone',
  'rivalsSee',
  'audienceSees',
  'voteSeconds',
  'rankBy',
  'countdownSeconds',
  'turnSeconds',
  'finishSeconds',
  'roundSeconds',
  'maxPlayers',
  'listed',
  'title',
  'rounds',
  'pauseSeconds',
  'playlist',
  'teams',
  'familyFriendly',
  'club',
  'challenge',
  'days',
  'dueTime',
  'study',
  'date',
  'seating',
  'unlocksTo',
];

export function isKnownMessage({ type }: { type: string }, gameEvents: string[]): boolean {
  return MESSAGE_TYPES.includes(type) || gameEvents.includes(type);
}

/** A later version's format or rule is a setting of a new name. One that is off changes nothing. */
export function areKnownSettings(settings: Settings, modeSettings: string[]): boolean {
  const names = [...SHARED_SETTINGS, ...modeSettings];
  return Object.entries(settings).every(([name, value]) => !value || names.includes(name));
}
