import { useState } from 'preact/hooks';
import { fetchRoomAsGuest } from '../connection/api';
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

function labelOf(rounds: RoundResult[] = [], name?: string): string {
  const [first] = rounds;
  return t('report.started', {
    name: name ?? t('report.classNumber', { n: first?.class ?? 1 }),
    time: formatMoment(first?.started ?? 0),
    pupils: pupilsOf(rounds).length,
  });
}

/** Open homework is in the report. A lesson's open round is not, since that would show its word. */
async function fetchReport(code: string) {
  const { counts, firstRound, settings } = await fetchRoomAsGuest(code);
  const rounds = await fetchResults(code, counts !== undefined);
  return { firstRound, title: settings.title, rounds };
}

interface ReportProps {
  code: string;
  title?: string;
  rounds: RoundResult[];
  firstRound: number;
  reload(): void;
}

function Report({ code, title, rounds, firstRound, reload }: ReportProps) {
  const classes = classesOf(rounds);
  const [shown, show] = useState(classes.length - 1);
  const played = classes[shown];
  // One title can't tell apart the classes that have shared a room.
  const name = classes.length === 1 ? title : undefined;
  return (
    <main class="page report stack">
      <div>
        <h1>{t('desk.report')}</h1>
        <p class="muted">{played ? labelOf(played, name) : t('report.empty')}</p>
      </div>
      <div class="row fill not-printed">
        <LinkButton to={`r/${code}`}>{t('review.backToRoom')}</LinkButton>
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
      {played && (
        <Marks
          code={code}
          rounds={played}
          earlier={played.some(({ number }) => number < firstRound)}
          onErased={reload}
        />
      )}
    </main>
  );
}

/** For the owner: how each player did across the rounds, one class at a time. */
export function ReportPage({ code }: { code: string }) {
  const { value: report, error, reload } = useLoaded(() => fetchReport(code), [code]);
  useTitle(useHidesCode(code) ? t('desk.report') : `${t('desk.report')} ${code}`);
  return (
    <>
      <Header />
      {error !== undefined && (
        <ErrorPage title={t('report.unavailable')} detail={messageOf(error)} />
      )}
      {report ? (
        <Report code={code} {...report} reload={reload} />
      ) : (
        error === undefined && <Loading />
      )}
    </>
  );
}
