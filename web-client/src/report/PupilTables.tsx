import { formatNumber } from '../i18n/format';
import { t } from '../i18n/texts';
import { TeamMark } from '../room/teams/TeamMark';
import type { Attempt } from './results';
import { type Column, type Pupil, percentOf } from './summary';

/** As many as fit across a sheet of paper. More words go on in another table. */
const COLUMNS_PER_TABLE = 10;

function Cell({ attempt }: { attempt?: Attempt }) {
  if (!attempt) return <td>–</td>;
  const { status, tries, moves } = attempt;
  const title = moves.join(', ');
  if (status === 'playing') return <td title={title}>…</td>;
  return status === 'solved' ? (
    <td class={tries === 1 ? 'right-first' : undefined} title={title}>
      {tries}
    </td>
  ) : (
    <td class="missed" title={title}>
      ✕
    </td>
  );
}

function Totals({ pupil, scored }: { pupil: Pupil; scored: boolean }) {
  const { started, solved, played, meanTries, points } = pupil;
  return (
    <>
      <td class="report-mark">
        {started ? t('report.percent', { n: percentOf(pupil) ?? 0 }) : '–'}
      </td>
      <td>{played > 0 ? `${solved}/${played}` : '–'}</td>
      <td>{meanTries === undefined ? '–' : formatNumber(meanTries, 1)}</td>
      {scored && <td>{points}</td>}
    </>
  );
}

interface PupilTablesProps {
  pupils: Pupil[];
  columns: Column[];
  onChoose(pupil: Pupil): void;
}

export function PupilTables({ pupils, columns, onChoose }: PupilTablesProps) {
  const scored = pupils.some(({ points }) => points > 0);
  const totals = [t('report.firstTime'), t('report.solved'), t('report.meanTries')];
  const parts = Array.from({ length: Math.ceil(columns.length / COLUMNS_PER_TABLE) }, (_, part) =>
    columns.slice(part * COLUMNS_PER_TABLE, (part + 1) * COLUMNS_PER_TABLE),
  );
  const nameOf = (pupil: Pupil) => (
    <span class="name">
      {pupil.team && <TeamMark team={pupil.team} />}
      <bdi translate={false}>{pupil.name}</bdi>
    </span>
  );
  return (
    <>
      {parts.map((shown, part) => (
        <section
          key={part}
          class="report-table"
          aria-label={`${t('report.players')} ${part + 1}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
        >
          <table>
            <thead>
              <tr>
                <th scope="col">{t('report.name')}</th>
                {part === 0 &&
                  [...totals, ...(scored ? [t('report.points')] : [])].map((label) => (
                    <th key={label} scope="col">
                      {label}
                    </th>
                  ))}
                {shown.map(({ key, heading }) => (
                  <th key={key} scope="col" class="report-round">
                    <bdi translate={false}>{heading}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {pupils.map((pupil) => (
                <tr key={pupil.id}>
                  <th scope="row">
                    <button type="button" onClick={() => onChoose(pupil)}>
                      {nameOf(pupil)}
                    </button>
                  </th>
                  {part === 0 && <Totals pupil={pupil} scored={scored} />}
                  {shown.map(({ key, attempts }) => (
                    <Cell key={key} attempt={attempts.get(pupil.id)} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      ))}
    </>
  );
}
