import { formatNumber } from '../i18n/format';
import { t } from '../i18n/texts';
import { TeamMark } from '../room/teams/TeamMark';
import { type BoardResult, headingOf, type RoundResult } from './results';
import { pupilsOf } from './summary';

/** As many as fit across a sheet of paper. More rounds go on in another table. */
const ROUNDS_PER_TABLE = 10;

function Cell({ board }: { board?: BoardResult }) {
  if (!board) return <td>–</td>;
  return board.status === 'solved' ? <td>{board.tries}</td> : <td class="missed">✕</td>;
}

export function PupilTables({ rounds }: { rounds: RoundResult[] }) {
  const pupils = pupilsOf(rounds);
  const parts = Array.from({ length: Math.ceil(rounds.length / ROUNDS_PER_TABLE) }, (_, part) =>
    rounds.slice(part * ROUNDS_PER_TABLE, (part + 1) * ROUNDS_PER_TABLE),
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
                  [t('report.solved'), t('report.meanTries'), t('report.points')].map((label) => (
                    <th key={label} scope="col">
                      {label}
                    </th>
                  ))}
                {shown.map((round) => (
                  <th key={round.number} scope="col" class="report-round">
                    <bdi translate={false}>{headingOf(round)}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {pupils.map(({ id, name, team, played, solved, meanTries, points }) => (
                <tr key={id}>
                  <th scope="row">
                    <span class="name">
                      {team && <TeamMark team={team} />}
                      <bdi translate={false}>{name}</bdi>
                    </span>
                  </th>
                  {part === 0 && (
                    <>
                      <td>{`${solved}/${played}`}</td>
                      <td>{meanTries === undefined ? '–' : formatNumber(meanTries, 1)}</td>
                      <td class="report-points">{points}</td>
                    </>
                  )}
                  {shown.map(({ number, boards }) => (
                    <Cell key={number} board={boards.find((board) => board.id === id)} />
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
