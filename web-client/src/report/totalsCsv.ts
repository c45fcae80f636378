import { t } from '../i18n/texts';
import { type Cell, csvOf } from './csv';
import type { Attempt, RoundResult } from './results';
import { columnsOf, percentOf, pupilsOf } from './summary';

function triesOf(attempt: Attempt | undefined): Cell {
  if (!attempt || attempt.status === 'playing') return undefined;
  return attempt.status === 'solved' ? attempt.tries : 'X';
}

/** One class as a grade book takes it: a row for each pupil, and a column for each word. */
export function totalsCsv(rounds: RoundResult[]): string {
  const columns = columnsOf(rounds);
  const headings = [
    t('report.name'),
    t('report.team'),
    `${t('report.firstTime')} (%)`,
    t('report.played'),
    t('report.solved'),
    t('report.meanTries'),
    t('report.points'),
    ...columns.map(({ heading }) => heading),
  ];
  const rows = pupilsOf(rounds).map((pupil) => [
    pupil.name,
    pupil.team && t('teams.name', { team: pupil.team }),
    pupil.started ? percentOf(pupil) : undefined,
    pupil.played,
    pupil.solved,
    pupil.meanTries && Number(pupil.meanTries.toFixed(1)),
    pupil.points,
    ...columns.map(({ attempts }) => triesOf(attempts.get(pupil.id))),
  ]);
  return csvOf([headings, ...rows]);
}
