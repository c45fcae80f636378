import { formatMoment, formatNumber } from '../i18n/format';
import { language, t } from '../i18n/texts';
import type { Peak, Status } from './api';

const PERIOD_MILLIS = 15 * 60_000;
const PERIODS = 96;
const CHART_HEIGHT = 20;
/** A daily backup that is older than this has been missed. */
const BACKUP_OVERDUE_MILLIS = 26 * 3_600_000;

function formatBytes(bytes: number): string {
  const [unit, size] = bytes < 2 ** 30 ? ['megabyte', 2 ** 20] : ['gigabyte', 2 ** 30];
  return (bytes / size).toLocaleString(language.value, {
    style: 'unit',
    unit,
    maximumFractionDigits: 1,
  });
}

/** The number now, and a bar for the most in each quarter of an hour, ending with this one. */
function Trend({
  label,
  now,
  peaks,
  of,
}: {
  label: string;
  now: number;
  peaks: Peak[];
  of: 'people' | 'rooms';
}) {
  const most = Math.max(0, ...peaks.map((peak) => peak[of]));
  const latest = peaks.at(-1)?.at ?? 0;
  return (
    <div class="trend">
      <p>
        <b>{formatNumber(now)}</b> {label}
      </p>
      <svg viewBox={`0 0 ${PERIODS} ${CHART_HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {peaks.map((peak) => {
          const height = (peak[of] / Math.max(1, most)) * CHART_HEIGHT;
          return (
            <rect
              key={peak.at}
              x={PERIODS - 1 - (latest - peak.at) / PERIOD_MILLIS}
              y={CHART_HEIGHT - height}
              width={0.8}
              height={height}
            >
              <title>{`${formatMoment(peak.at)}: ${peak[of]}`}</title>
            </rect>
          );
        })}
      </svg>
      <p class="hint">{t('admin.peak', { n: most })}</p>
    </div>
  );
}

export function Use({ status }: { status: Status }) {
  return (
    <section class="card stack" aria-label={t('admin.use')}>
      <Trend
        label={t('admin.people', { n: status.people })}
        now={status.people}
        peaks={status.lastDay}
        of="people"
      />
      <Trend
        label={t('admin.roomsInUse', { n: status.rooms })}
        now={status.rooms}
        peaks={status.lastDay}
        of="rooms"
      />
      <p>{t('admin.roomTotals', { day: status.roomsLastDay, stored: status.roomsStored })}</p>
    </section>
  );
}

function LastBackup({ backups, lastBackup }: Status['storage']) {
  const when = lastBackup ? formatMoment(lastBackup) : t('admin.backupNone');
  if (backups === 0) return <dd class="problem">{t('admin.backupOff', { when })}</dd>;
  const overdue = lastBackup && Date.now() - lastBackup > BACKUP_OVERDUE_MILLIS;
  return overdue ? <dd class="problem">{t('admin.backupOverdue', { when })}</dd> : <dd>{when}</dd>;
}

export function Machine({ status: { storage, nodes } }: { status: Status }) {
  const data = formatBytes(storage.bytes);
  return (
    <dl class="card machine">
      <dt>{t('admin.disk')}</dt>
      <dd>
        {storage.freeBytes === undefined
          ? t('admin.diskPostgres', { data })
          : t('admin.diskFree', { data, free: formatBytes(storage.freeBytes) })}
      </dd>
      <dt>{t('admin.memory', { n: nodes.length })}</dt>
      {nodes.map((node, index) => (
        <dd key={index}>
          {t('admin.memoryOf', {
            used: formatBytes(node.memoryUsed),
            limit: formatBytes(node.memoryLimit),
          })}
        </dd>
      ))}
      <dt>{t('admin.backup')}</dt>
      <LastBackup {...storage} />
    </dl>
  );
}
