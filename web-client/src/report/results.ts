import { addressOf } from '../connection/address';
import { ensureGuest, requestAsGuest } from '../connection/guest';
import { RequestFailure } from '../connection/http';
import { findGame, gameName } from '../modes/catalogue';
import type { WrittenSolution } from '../modes/game';
import type { BoardStatus } from '../protocol/vocabulary';

const MOST_ROUNDS = 200;

export interface BoardResult {
  id: string;
  name: string;
  bot?: boolean;
  kicked?: boolean;
  team?: number;
  status: BoardStatus;
  tries: number;
  points: number;
}

export interface RoundResult {
  number: number;
  started: number;
  game: string;
  solution: string;

  /** The seats were freed after it, for another class. */
  cleared: boolean;
  boards: BoardResult[];
}

/** Nothing for a game whose solutions mean nothing outside their round. */
export function solutionOf(round: RoundResult): WrittenSolution | undefined {
  return findGame(round.game)?.readSolution?.(round);
}

/** What heads a round's column. */
export function headingOf(round: RoundResult): string {
  return solutionOf(round)?.written ?? gameName(round) ?? round.game;
}

/** The latest finished rounds, in the order that they were played. */
export async function fetchResults(code: string): Promise<RoundResult[]> {
  const rounds: RoundResult[] = [];
  let query: string | undefined = '';
  while (query !== undefined && rounds.length < MOST_ROUNDS) {
    const page: { rounds: RoundResult[]; next?: number } = await requestAsGuest(
      `rooms/${code}/results${query}`,
    );
    rounds.push(...page.rounds);
    query = page.next === undefined ? undefined : `?before=${page.next}`;
  }
  return rounds.reverse();
}

/** Every board of every round, as the server writes it. */
export async function fetchResultsCsv(code: string): Promise<Blob> {
  const headers = { Authorization: `Bearer ${(await ensureGuest()).token}` };
  const response = await fetch(addressOf(`api/rooms/${code}/results.csv`), { headers });
  if (!response.ok) throw new RequestFailure(response.status, (await response.json()).detail);
  return response.blob();
}
