import { addressOf } from '../connection/address';
import { ensureGuest, requestAsGuest } from '../connection/guest';
import { RequestFailure } from '../connection/http';
import { language } from '../i18n/texts';
import type { Answer } from '../protocol/room';
import type { BoardStatus } from '../protocol/vocabulary';
import { needsSemicolons } from './csv';

/** How one player did on one word. */
export interface Attempt {
  status: BoardStatus;
  tries: number;
  moves: string[];
}

export interface BoardResult extends Attempt {
  id: string;
  name: string;
  bot?: boolean;
  kicked?: boolean;
  team?: number;
  points: number;
  /** In a round of several words, one for each. */
  words?: Attempt[];
}

export interface RoundResult extends Answer {
  number: number;
  /** Which of the room's classes played it, from 1. */
  class: number;
  started: number;
  game: string;
  /** Its players had days for it, as in homework. */
  challenge?: boolean;
  /** In a round of several words. */
  words?: Answer[];
  boards: BoardResult[];
  /** The pupils of the roster who have no board. */
  notStarted?: { id: string; name: string }[];
  /** Whoever set the word, if they scored for it. */
  setter?: { id: string; name: string; points: number };
}

interface Page {
  rounds: RoundResult[];
  next?: number;
  /** The open round, where the owner may see its secret. */
  running?: RoundResult;
}

/** The open round, or else the last. */
export async function fetchLatestRound(code: string): Promise<RoundResult | undefined> {
  const { running, rounds } = await requestAsGuest<Page>(`rooms/${code}/results?limit=1`);
  return running ?? rounds[0];
}

/** Every finished round, in the order that they were played, and the open one if it is wanted. */
export async function fetchResults(code: string, withOpen = false): Promise<RoundResult[]> {
  let page = await requestAsGuest<Page>(`rooms/${code}/results`);
  const rounds = withOpen && page.running ? [page.running, ...page.rounds] : page.rounds;
  while (page.next !== undefined) {
    page = await requestAsGuest<Page>(`rooms/${code}/results?before=${page.next}`);
    rounds.push(...page.rounds);
  }
  return rounds.reverse();
}

/** Every board of every round, as the server writes it. */
export async function fetchResultsCsv(code: string): Promise<Blob> {
  const headers = {
    Authorization: `Bearer ${(await ensureGuest()).token}`,
    'Accept-Language': language.value,
  };
  const path = `api/rooms/${code}/results.csv?semicolons=${needsSemicolons()}`;
  const response = await fetch(addressOf(path), { headers });
  if (!response.ok) throw new RequestFailure(response.status, (await response.json()).detail);
  return response.blob();
}
