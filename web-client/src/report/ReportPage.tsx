import { useState } from 'preact/hooks';
import { messageOf } from '../connection/http';
import { formatMoment } from '../i18n/format';
import { t } from '../i18n/texts';
import { useHidesCode } from '../room/settings/purpose';
import { Header } from '../shell/Header';
import { Select } from '../ui/fields';
import { useLoaded } from '../ui/hooks';
import { ErrorPage, Loading } from '../ui/Notice';
import { LinkButton, useTitle } from '../ui/navigation';
import { Marks, PrintAndDownload } from './Marks';
import { fetchResults, type RoundResult } from './results';
import { classesOf, pupilsOf } from './summary';

function labelOf(rounds: RoundResult[] = []): string {
  const [first] = rounds;
  return t('report.started', {
    n: first?.class ?? 1,
    time: formatMoment(first?.started ?? 0),
    pupils: pupilsOf(rounds).length,
  });
}

function Report({ code, rounds }: { code: string; rounds: RoundResult[] }) {
  const classes = classesOf(rounds);
  const [shown, show] = useState(classes.length - 1);
  const played = classes[shown];
  return (
    <main class="page report stack">
      <div>
        <h1>{t('desk.report')}</h1>
        <p class="muted">{played ? labelOf(played) : t('report.empty')}</p>
      </div>
      <div class="row fill not-printed">
        <LinkButton to={`r/${code}`}>{t('report.back')}</LinkButton>
        {played && <PrintAndDownload code={code} rounds={played} />}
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
      {played && <Marks rounds={played} />}
    </main>
  );
}

/** For the owner: how each player did across the rounds, one class at a time. */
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
