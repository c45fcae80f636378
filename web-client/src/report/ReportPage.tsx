import { useState } from 'preact/hooks';
import { messageOf } from '../connection/http';
import { language, t } from '../i18n/texts';
import { useHidesCode } from '../room/settings/purpose';
import { Header } from '../shell/Header';
import { Button } from '../ui/Button';
import { Select } from '../ui/fields';
import { useLoaded } from '../ui/hooks';
import { ErrorPage, Loading } from '../ui/Notice';
import { LinkButton, useTitle } from '../ui/navigation';
import { toast } from '../ui/toast';
import { PupilTables } from './PupilTables';
import { fetchResults, fetchResultsCsv, headingOf, type RoundResult, solutionOf } from './results';
import { classesOf, hardestOf, pupilsOf } from './summary';
import { totalsCsv } from './totalsCsv';
import './report.css';

function labelOf(rounds: RoundResult[] = []): string {
  const style = { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' } as const;
  const time = new Date(rounds[0]?.started ?? 0).toLocaleString(language.value, style);
  return t('report.started', { time, pupils: pupilsOf(rounds).length });
}

function download(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
}

function HardestRounds({ rounds }: { rounds: RoundResult[] }) {
  const hardest = hardestOf(rounds.filter(solutionOf));
  if (hardest.length === 0) return null;
  return (
    <section class="card stack tight" aria-label={t('report.hardest')}>
      <h2>{t('report.hardest')}</h2>
      <ol class="hardest">
        {hardest.map(({ solved, played, meanTries, ...round }) => (
          <li key={round.number}>
            <span translate={false}>
              <b>{headingOf(round)}</b> <bdi>{solutionOf(round)?.note}</bdi>
            </span>
            <span class="hint">
              {t('report.solvedBy', { solved, played })}
              {meanTries !== undefined &&
                ` · ${t('report.inTries', { mean: Math.round(meanTries * 10) / 10 })}`}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Report({ code, rounds }: { code: string; rounds: RoundResult[] }) {
  const classes = classesOf(rounds);
  const [shown, show] = useState(classes.length - 1);
  const played = classes[shown];
  const downloadTotals = (of: RoundResult[]) =>
    download(
      new Blob([totalsCsv(of, of.map(headingOf))], { type: 'text/csv' }),
      `tilerace-${code}-totals-${shown + 1}.csv`,
    );
  // A plain link could not send the host's token.
  const downloadRounds = () =>
    fetchResultsCsv(code).then(
      (file) => download(file, `tilerace-${code}.csv`),
      (error) => toast(messageOf(error)),
    );
  return (
    <main class="page report stack">
      <div>
        <h1>{t('desk.report')}</h1>
        <p class="muted">{played ? labelOf(played) : t('report.empty')}</p>
      </div>
      <div class="row fill report-tools">
        <LinkButton to={`r/${code}`}>{t('report.back')}</LinkButton>
        {played && (
          <>
            <Button onClick={() => print()}>{t('report.print')}</Button>
            <Button kind="primary" icon="down" onClick={() => downloadTotals(played)}>
              {t('report.downloadTotals')}
            </Button>
            <Button icon="down" onClick={downloadRounds}>
              {t('report.downloadRounds')}
            </Button>
          </>
        )}
      </div>
      {classes.length > 1 && (
        <Select<number>
          label={t('report.class')}
          value={shown}
          values={classes.map((_, index) => index)}
          format={(index) => labelOf(classes[index])}
          onChange={show}
        />
      )}
      {(rounds[0]?.number ?? 1) > 1 && (
        <p class="hint">{t('report.truncated', { n: rounds.length })}</p>
      )}
      {played && (
        <>
          <HardestRounds rounds={played} />
          <div class="card stack tight">
            <h2>{t('report.players')}</h2>
            <p class="hint">{t('report.key')}</p>
            <PupilTables rounds={played} />
          </div>
        </>
      )}
    </main>
  );
}

/** For the host: how each player did across the rounds, one class at a time. */
export function ReportPage({ code }: { code: string }) {
  const { value: rounds, error } = useLoaded(() => fetchResults(code), [code]);
  useTitle(useHidesCode(code) ? t('desk.report') : `${t('desk.report')} ${code}`);
  return (
    <>
      <Header />
      {error !== undefined && (
        <ErrorPage title={t('report.unavailable')} detail={messageOf(error)} />
      )}
      {rounds ? <Report code={code} rounds={rounds} /> : error === undefined && <Loading />}
    </>
  );
}
