import { serverNow } from '../../../connection/clock';
import { dateIn, formatDay, formatMoment } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { MOST_DAYS } from '../../../protocol/limits';
import type { Settings } from '../../../protocol/room';
import { useLatestRound } from '../../../report/latestRound';
import { Marks, PrintAndDownload } from '../../../report/Marks';
import { classesOf } from '../../../report/summary';
import { ConfirmButton } from '../../../ui/Dialog';
import { Select, Switch } from '../../../ui/fields';
import { LoadFailure } from '../../../ui/Problem';
import { ReportLink } from '../../desk/controls';
import { Invite } from '../../lobby/Invite';
import { Preparation } from '../../Preparation';
import type { PanelProps } from '../../panel';
import { RosterButton } from '../../roster/RosterButton';
import { StartButton } from '../../StartButton';
import { sendCommand } from '../../sendCommand';
import type { LiveView } from '../../view';
import { DUE_TIMES, deadlines } from './due';
import { HomeworkHeading } from './HomeworkHeading';
import './homework.css';

const formatTime = (time: number) => new Date(time).toTimeString().slice(0, 5);

/** What can be changed until the homework ends. */
function Terms({ view: { room, connection } }: { view: LiveView }) {
  const { settings, round } = room;
  const { days, dueTime, study } = settings;
  const change = (settings: Partial<Settings>) =>
    sendCommand(connection, 'configure', { settings });
  const dueAfter = deadlines(settings, round, serverNow());
  const choices = Array.from({ length: MOST_DAYS }, (_, index) => index + 1);
  // Without a due time, the hour differs from day to day when the clocks change.
  const formatDue = dueTime ? (due: number) => formatDay(dateIn(undefined, due)) : formatMoment;

  return (
    <>
      <Select<number>
        label={t('homework.dueDate')}
        value={days}
        values={choices.filter((days) => dueAfter({ days }) > serverNow())}
        format={(days) => formatDue(dueAfter({ days }))}
        onChange={(days) => change({ days })}
      />
      {dueTime && (
        <Select<string>
          label={t('homework.dueTime')}
          value={dueTime}
          values={DUE_TIMES.filter((dueTime) => dueAfter({ dueTime }) > serverNow())}
          format={(dueTime) => formatTime(dueAfter({ dueTime }))}
          onChange={(dueTime) => change({ dueTime })}
        />
      )}
      <Switch
        label={t('study.allowed')}
        hint={t('study.allowedHint')}
        value={study}
        onChange={(study) => change({ study })}
      />
    </>
  );
}

function Controls({ view }: { view: LiveView }) {
  const { round } = view.room;
  const running = round?.state === 'playing';
  return (
    <section class="card stack tight homework-terms">
      {!running && <Preparation view={view} />}
      {round?.state !== 'over' && <Terms view={view} />}
      <div class="row fill">
        <RosterButton view={view} />
        {round && round.number > 1 && <ReportLink view={view} />}
        {running ? (
          <ConfirmButton
            label={t('homework.end')}
            question={t('homework.endQuestion')}
            onConfirm={() => sendCommand(view.connection, 'end', { round: round.number })}
          />
        ) : (
          <StartButton
            view={view}
            kind={round ? 'plain' : 'primary'}
            label={round ? t('homework.next') : t('homework.open')}
          />
        )}
      </div>
    </section>
  );
}

function ClassMarks({ view: { room } }: { view: LiveView }) {
  const { result, error, reload } = useLatestRound(room);
  if (!result) return error ? <LoadFailure error={error} retry={reload} /> : null;

  const [rounds = []] = classesOf([result]);
  return (
    <>
      <Marks code={room.code} rounds={rounds} onErased={reload} />
      <div class="row fill not-printed">
        <PrintAndDownload code={room.code} rounds={rounds} />
      </div>
    </>
  );
}

/** The link to post, the due date, and the marks so far. */
export function TeacherPage({ view, open }: PanelProps) {
  const { room } = view;
  const { round, counts } = room;
  const over = round?.state === 'over';
  return (
    <main class="page report stack">
      <HomeworkHeading room={room} />
      {round && counts && (
        <p class="homework-counts">
          {over
            ? t('homework.countsEnded', counts)
            : t('homework.counts', { ...counts, working: counts.started - counts.done })}
        </p>
      )}
      <div class="columns not-printed">
        {!over && (
          <section class="card stack tight" aria-label={t('room.invite')}>
            <Invite view={view} more={() => open('invite')} />
          </section>
        )}
        <Controls view={view} />
      </div>
      {round && <ClassMarks view={view} />}
    </main>
  );
}
