import { t } from '../i18n/texts';
import type { BoardResult, RoundResult } from './results';
import { pupilsOf } from './summary';

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Korean and Japanese Excel also start a formula with the full-width signs. */
const FORMULA = /^[=+@＝＋－＠\t\r-]/;

type Cell = string | number | undefined;

function written(cell: Cell): string {
  if (typeof cell !== 'string') return `${cell ?? ''}`;
  return `"${FORMULA.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

function triesOf(board: BoardResult | undefined): Cell {
  return board && (board.status === 'solved' ? board.tries : 'X');
}

/** One class as a grade book takes it: a row for each pupil, and a column for each round. */
export function totalsCsv(rounds: RoundResult[], roundHeadings: string[]): string {
  const headings = [
    t('report.name'),
    t('report.team'),
    t('report.played'),
    t('report.solved'),
    t('report.meanTries'),
    t('report.points'),
  ];
  const rows = pupilsOf(rounds).map(({ id, name, team, played, solved, meanTries, points }) => [
    name,
    team && t('teams.name', { team }),
    played,
    solved,
    meanTries && Number(meanTries.toFixed(1)),
    points,
    ...rounds.map(({ boards }) => triesOf(boards.find((board) => board.id === id))),
  ]);
  const table = [[...headings, ...roundHeadings], ...rows];
  return BYTE_ORDER_MARK + table.map((row) => `${row.map(written).join(',')}\r\n`).join('');
}
