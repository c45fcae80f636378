import { lazy } from '../../ui/lazy';
import type { Mode } from '../mode';
import { modes as wordle } from '../wordle';
import type { GuessNote } from '../wordle/review/guessNote';
import { Fields } from './Fields';
import { outcome } from './outcome';
import { Picture } from './Picture';
import { CHAT, needs } from './pace';
import type { ChatState } from './state';

const chat: Mode<ChatState, GuessNote> = {
  ...wordle.race,
  pace: CHAT,
  intro: { Picture, line: 'chat.line', explanation: ['wordle.basics', 'chat.detail'] },
  practice: undefined,
  nightRounds: undefined,
  vocabulary: undefined,
  Help: lazy(async () => (await import('./Help')).Help),
  settings: {
    ...wordle.race.settings,
    Fields,
    needs,
    leavesOut: [
      'rounds',
      'playlist',
      'wordCount',
      'teams',
      'hardMode',
      'rivalsSee',
      'audienceSees',
    ],
  },
  pages: {
    outcome,
    Room: lazy(async () => (await import('./ChatPage')).ChatPage),
    Display: lazy(async () => (await import('./board/ChatBoard')).ChatDisplay),
    Replay: lazy(async () => (await import('./board/ChatBoard')).ChatReplay),
  },
  stream: {
    Setup: lazy(async () => (await import('./owner/Setup')).Setup),
    Feed: lazy(async () => (await import('./feed/Feed')).Feed),
  },
};

export const modes = { chat };
