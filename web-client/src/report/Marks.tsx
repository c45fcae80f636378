import { useState } from 'preact/hooks';
import { messageOf } from '../connection/http';
import { joinFacts } from '../i18n/format';
import { t } from '../i18n/texts';
import { Button } from '../ui/Button';
import { toast } from '../ui/toast';
import { download } from './csv';
import { PupilDialog, type PupilDialogProps } from './PupilDialog';
import { PupilTables } from './PupilTables';
import { fetchResultsCsv, type RoundResult } from './results';
import {
  attemptsIn,
  type Column,
  columnsOf,
  hardestOf,
  markedRounds,
  type Pupil,
  percentOf,
  pupilsOf,
  tallyOf,
} from './summary';
import { totalsCsv } from './totalsCsv';
import './report.css';

/** `rounds` are those of one class. */
export function PrintAndDownload({ code, rounds }: { code: string; rounds: RoundResult[] }) {
  const downloadTotals = () =>
    download(totalsCsv(rounds), `tilerace-${code}-class-${rounds[0]?.class}.csv`);
  // A plain link could not send the owner's token.
  const downloadRounds = () =>
    fetchResultsCsv(code).then(
      (file) => download(file, `tilerace-${code}.csv`),
      (error) => toast(messageOf(error)),
    );
  return (
    <>
      <Button onClick={() => print()}>{t('report.print')}</Button>
      <Button icon="down" onClick={downloadTotals}>
        {t('report.downloadTotals')}
      </Button>
      <Button icon="down" onClick={downloadRounds}>
        {t('report.downloadRounds')}
      </Button>
    </>
  );
}

function HardestWords({ columns }: { columns: Column[] }) {
  const hardest = hardestOf(columns);
  if (hardest.length === 0) return null;
  return (
    <section class="card stack tight" aria-label={t('report.hardest')}>
      <h2>{t('report.hardest')}</h2>
      <ol class="hardest">
        {hardest.map(({ heading, note, firstTime, solved, played, mistakes }, place) => (
          <li key={place}>
            <span translate={false}>
              <b>{heading}</b> <bdi>{note}</bdi>
            </span>
            <span class="hint">{t('report.solvedBy', { firstTime, solved, played })}</span>
            {mistakes.length > 0 && (
              <span class="hint">
                {t('report.mistakes')}{' '}
                <bdi class="mistakes" translate={false}>
                  {joinFacts(mistakes.map(([guess, pupils]) => `${guess}\u00a0×${pupils}`))}
                </bdi>
              </span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** How one class did: as a whole, on its hardest words, and pupil by pupil. */
export function Marks({
  rounds,
  ...dialog
}: { rounds: RoundResult[] } & Omit<PupilDialogProps, 'round'>) {
  const [chosen, choose] = useState<Pupil>();
  const columns = columnsOf(rounds);
  const pupils = pupilsOf(rounds);
  const all = tallyOf(attemptsIn(columnsOf(markedRounds(rounds))));
  const percent = percentOf(all);
  const idle = pupils.filter(({ started }) => !started);
  return (
    <>
      <div class="columns">
        <div class="stack">
          {percent !== undefined && (
            <p class="card report-lead">
              <b>{t('report.percent', { n: percent })}</b> {t('report.lead')}
              <span class="hint">{t('report.leadDetail', all)}</span>
            </p>
          )}
          {idle.length > 0 && (
            <section class="card stack tight not-started">
              <h2>{t('report.notStarted', { n: idle.length })}</h2>
              <p translate={false}>{idle.map(({ name }) => name).join(', ')}</p>
            </section>
          )}
        </div>
        <HardestWords columns={columns} />
      </div>
      {pupils.length > 0 && (
        <div class="card stack tight">
          <h2>{t('report.players')}</h2>
          <p class="hint">{t('report.key')}</p>
          <PupilTables pupils={pupils} columns={columns} onChoose={choose} />
        </div>
      )}
      {chosen && (
        <PupilDialog
          {...dialog}
          round={rounds[0]?.number ?? 1}
          pupil={chosen}
          columns={columns}
          onClose={() => choose(undefined)}
        />
      )}
    </>
  );
}
