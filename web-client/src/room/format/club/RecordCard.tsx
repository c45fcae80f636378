import { formatNumber } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import type { ClubRecord } from '../../../protocol/room';
import { classes } from '../../../ui/classes';
import './record.css';

export const NO_RECORD: ClubRecord = {
  played: 0,
  wins: 0,
  firsts: 0,
  distribution: [0, 0, 0, 0, 0, 0],
  streak: 0,
  bestStreak: 0,
};

interface RecordCardProps {
  record: ClubRecord;
  /** First places mean nothing to a member who plays alone. */
  withFirsts?: boolean;
  /** Today's tries, whose bar stands out. */
  today?: number;
}

/** One member's figures, and how many tries their wins took. */
export function RecordCard({ record, withFirsts, today }: RecordCardProps) {
  const { wins, played, firsts, meanTries, distribution, streak, bestStreak } = record;
  const facts = [
    [t('club.streak'), streak],
    [t('club.best'), bestStreak],
    [t('club.wins'), `${wins}/${played}`],
    [t('club.mean'), meanTries ? formatNumber(meanTries, 1) : '–'],
    ...(withFirsts ? [[t('club.firsts'), firsts]] : []),
  ];
  const label = distribution
    .map((days, index) => t('club.solvedIn', { tries: index + 1, days }))
    .join(', ');
  return (
    <div class="record stack tight">
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="distribution" role="img" aria-label={`${t('club.distribution')}: ${label}`}>
        {distribution.map((days, index) => (
          <div key={index} class={classes(index + 1 === today && 'today')}>
            {index + 1}
            <b style={{ '--share': days / Math.max(1, ...distribution) }}>{days}</b>
          </div>
        ))}
      </div>
    </div>
  );
}
