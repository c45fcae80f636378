import { findGame, gameName } from '../modes/catalogue';
import type { Attempt, BoardResult, RoundResult } from './results';

const HARDEST_SHOWN = 5;
const MISTAKES_SHOWN = 3;
/** How the results write a try that was lost to the clock. */
const MISSED_MOVE = '(missed)';

/** The rounds of each class, without the boards of bots and of those who were kicked. */
export function classesOf(rounds: RoundResult[]): RoundResult[][] {
  const counted = rounds.map((round) => ({
    ...round,
    boards: round.boards.filter(({ bot, kicked }) => !bot && !kicked),
  }));
  const numbers = new Set(rounds.map((round) => round.class));
  return [...numbers].map((number) => counted.filter((round) => round.class === number));
}

/** One word, or one round of a game without words. */
export interface Column {
  key: string;
  heading: string;
  note?: string;
  isWord: boolean;
  /** By player. A word that they have not reached has none. */
  attempts: Map<string, Attempt>;
}

function attemptAt(board: BoardResult, index: number): [string, Attempt][] {
  const attempt = board.words?.[index] ?? board;
  const unreached = attempt.tries === 0 && (board.words || board.status === 'playing');
  return unreached ? [] : [[board.id, attempt]];
}

export function columnsOf(rounds: RoundResult[]): Column[] {
  return rounds.flatMap((round) =>
    (round.words ?? [round]).map((answer, index) => {
      const word = findGame(round.game)?.readSolution?.(answer);
      return {
        key: `${round.number}.${index}`,
        heading: word?.written ?? gameName(round) ?? round.game,
        note: word?.note,
        isWord: word !== undefined,
        attempts: new Map(round.boards.flatMap((board) => attemptAt(board, index))),
      };
    }),
  );
}

/** In a game night, the rounds of a game without words say nothing about how well a class knows its words. */
export function markedRounds(rounds: RoundResult[]): RoundResult[] {
  const ofWords = rounds.filter(({ game }) => findGame(game)?.readSolution);
  return ofWords.length > 0 ? ofWords : rounds;
}

export interface Tally {
  played: number;
  firstTime: number;
  solved: number;
  /** Over the words that were solved. */
  meanTries?: number;
}

export function attemptsIn(columns: Column[]): Attempt[] {
  return columns.flatMap(({ attempts }) => [...attempts.values()]);
}

export function tallyOf(attempts: Attempt[]): Tally {
  const solved = attempts.filter(({ status }) => status === 'solved');
  const tries = solved.reduce((sum, attempt) => sum + attempt.tries, 0);
  return {
    played: attempts.length,
    firstTime: solved.filter((attempt) => attempt.tries === 1).length,
    solved: solved.length,
    meanTries: solved.length > 0 ? tries / solved.length : undefined,
  };
}

/** The share that was right first time, in whole per cent. */
export function percentOf({ firstTime, played }: Tally): number | undefined {
  return played > 0 ? Math.round((100 * firstTime) / played) : undefined;
}

export interface Pupil extends Tally, Pick<BoardResult, 'id' | 'name' | 'team' | 'points'> {
  started: boolean;
}

/**
 * In homework every word counts, so that stopping after two right answers is not full marks. In a
 * lesson, counting those that a pupil did not reach in time would mark their speed.
 */
function markedAttempts({ boards, challenge }: RoundResult, id: string): Attempt[] {
  return boards
    .filter((board) => board.id === id)
    .flatMap((board) => board.words?.filter(({ tries }) => challenge || tries > 0) ?? [board]);
}

/** Everyone who had a board or is on the roster, under the name and team that they had last. */
export function pupilsOf(rounds: RoundResult[]): Pupil[] {
  const boards = rounds.flatMap((round) => round.boards);
  const setters = rounds.flatMap(({ setter }) => setter ?? []);
  const marked = markedRounds(rounds);
  const everyone: Pick<BoardResult, 'id' | 'name' | 'team'>[] = [
    ...rounds.flatMap(({ notStarted = [] }) => notStarted),
    ...setters,
    ...boards,
  ];
  return [...new Map(everyone.map((pupil) => [pupil.id, pupil])).values()]
    .map(({ id, name, team }) => {
      const own = boards.filter((board) => board.id === id);
      return {
        id,
        name,
        team,
        ...tallyOf(marked.flatMap((round) => markedAttempts(round, id))),
        points: [...own, ...setters.filter((setter) => setter.id === id)].reduce(
          (sum, { points }) => sum + points,
          0,
        ),
        started: own.some(({ tries }) => tries > 0),
      };
    })
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** The wrong guesses that most pupils made, each with how many made it. */
function mistakesIn(attempts: Attempt[]): [guess: string, pupils: number][] {
  const counts = new Map<string, number>();
  for (const { status, moves } of attempts)
    for (const guess of new Set(status === 'solved' ? moves.slice(0, -1) : moves))
      counts.set(guess, (counts.get(guess) ?? 0) + 1);
  counts.delete(MISSED_MOVE);
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, MISTAKES_SHOWN);
}

/** The words that the smallest share had right first time, and then those that fewest solved. */
export function hardestOf(columns: Column[]) {
  const words = columns.filter(({ isWord }) => isWord);
  // A word comes again when its list starts over.
  const distinct = new Map(words.map((word) => [word.heading, word]));
  return [...distinct.values()]
    .map((word) => {
      const attempts = attemptsIn(words.filter(({ heading }) => heading === word.heading));
      return { ...word, ...tallyOf(attempts), mistakes: mistakesIn(attempts) };
    })
    .filter(({ played, firstTime }) => firstTime < played)
    .sort(
      (a, b) =>
        a.firstTime / a.played - b.firstTime / b.played ||
        a.solved / a.played - b.solved / b.played ||
        (b.meanTries ?? 0) - (a.meanTries ?? 0),
    )
    .slice(0, HARDEST_SHOWN);
}
