import { useState } from 'preact/hooks';
import { formatDate, formatNumber } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import type { Player } from '../../../modes/props';
import { isOpen } from '../../../protocol/room';
import { classes } from '../../../ui/classes';
import { useMediaQuery } from '../../../ui/hooks';
import { Name } from '../../Name';
import { NO_RECORD, RecordCard } from './RecordCard';
import { resultOn } from './table';

function Day({ member, date, best }: { member: Player; date: string; best: number }) {
  const result = resultOn(member, date);
  const words = !result
    ? t('club.skipped')
    : result.tries
      ? t('club.inTries', { n: result.tries })
      : t('club.missed');
  return (
    <i
      class={classes(
        result && (result.tries ? 'solved' : 'missed'),
        result?.tries === best && 'best',
      )}
      role="img"
      aria-label={`${formatDate(date)}: ${words}`}
    >
      {result && (result.tries ?? '×')}
    </i>
  );
}

function Today({ member: { board } }: { member: Player }) {
  if (!board?.moves.length) return <span class="muted">–</span>;
  if (isOpen(board))
    return (
      <i role="img" aria-label={t('club.playingNow')}>
        …
      </i>
    );
  const solved = board.status === 'solved';
  return (
    <i
      class={classes(solved ? 'solved' : 'missed', board.rank === 1 && 'best')}
      role="img"
      aria-label={solved ? t('club.inTries', { n: board.tries }) : t('club.missed')}
    >
      {solved ? board.tries : '×'}
    </i>
  );
}

/** Whether a word of the name is wider than the first column, where it would have to be broken. */
function useNeedsOwnLine(name: string): boolean {
  const narrow = useMediaQuery('(width < 24rem)');
  // Hangul, Chinese and emoji take about two letters' room each.
  const widths = name.split(' ').map((word) => word.replace(/[^\0-\u10ff]/gu, 'xx').length);
  return Math.max(...widths) > (narrow ? 4 : 9);
}

/** One member's line of the table, which opens to their whole record. */
export function MemberRow({
  member,
  week,
}: {
  member: Player;
  week: { date: string; tries: number }[];
}) {
  const [open, setOpen] = useState(false);
  const record = member.record ?? NO_RECORD;
  const ownLine = useNeedsOwnLine(member.name);
  const name = (
    <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
      <Name player={{ ...member, away: false, me: false }} />
    </button>
  );
  return (
    <tbody class={classes(member.me && 'mine')}>
      {ownLine && (
        <tr>
          <th scope="rowgroup" colSpan={5}>
            {name}
          </th>
        </tr>
      )}
      <tr>
        {ownLine ? <td /> : <th scope="row">{name}</th>}
        <td class="today">
          <Today member={member} />
        </td>
        <td>
          <span class="week">
            {week.map(({ date, tries }) => (
              <Day key={date} member={member} date={date} best={tries} />
            ))}
          </span>
        </td>
        <td>{record.meanTries ? formatNumber(record.meanTries, 1) : '–'}</td>
        <td>{record.streak}</td>
      </tr>
      {open && (
        <tr>
          <td colSpan={5}>
            <RecordCard record={record} withFirsts />
          </td>
        </tr>
      )}
    </tbody>
  );
}
