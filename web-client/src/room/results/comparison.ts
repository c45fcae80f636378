import type { DayResults } from '../../protocol/messages';
import type { Board } from '../../protocol/room';

interface Comparison {
  /** `beat`: the share of the others who did worse. `solved`: the share of all who solved it. */
  kind: 'beat' | 'solved';
  percent: number;
  players: number;
}

/** The results include the player's own, and are empty until enough have played. */
export function comparison(
  { solved, failed }: DayResults,
  { status, tries }: Pick<Board, 'status' | 'tries'>,
): Comparison | undefined {
  const solvedInMoreThan = (fewest: number) =>
    Object.entries(solved).reduce((sum, [used, n]) => sum + (Number(used) > fewest ? n : 0), 0);
  const players = solvedInMoreThan(0) + failed;
  if (players === 0) return undefined;
  const worse = status === 'solved' ? solvedInMoreThan(tries) + failed : 0;
  const beat = Math.floor((100 * worse) / (players - 1));
  return beat > 0
    ? { kind: 'beat', percent: beat, players: players - 1 }
    : { kind: 'solved', percent: Math.floor((100 * (players - failed)) / players), players };
}
