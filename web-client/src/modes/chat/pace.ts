import type { Pace } from '../mode';
import type { WordSettings } from '../wordle/state';

export const CHAT: Pace = {
  id: 'chat',
  order: 9,
  name: 'chat.name',
  detail: 'chat.detail',
  moves: 'freely',
  uses: [],
  eventTypes: ['guessed', 'hinted', 'chat'],
};

/** What must change with the pace, since one board goes on from word to word. */
export function needs(settings: WordSettings): Partial<WordSettings> {
  return {
    ...(settings.word === 'daily' && { word: 'random' }),
    wordEach: false,
    wordCount: 1,
    hardMode: false,
    rounds: 0,
    teams: 0,
  };
}
