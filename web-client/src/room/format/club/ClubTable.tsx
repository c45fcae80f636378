import { useRoomAddress } from '../../../connection/usePublicRoot';
import { addDays, formatWeekday } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import type { Player } from '../../../modes/props';
import { isDone } from '../../../protocol/room';
import { CopyButton } from '../../../ui/CopyButton';
import { Icon } from '../../../ui/Icon';
import { Link } from '../../../ui/navigation';
import { type RoundProps, seated } from '../../view';
import { dateOf, daysSince, today } from './days';
import { MemberRow } from './MemberRow';
import { daysBefore, inTableOrder, resultOn, winnersOn } from './table';
import { tableAsText } from './tableAsText';
import './club.css';

const MOST_NAMED = 3;

/** The members as of today. A round from an earlier day says nothing of today's boards or streaks. */
function membersToday({ view, round }: RoundProps): Player[] {
  const age = daysSince(round, view.room.settings.zone);
  return seated(view).map((member) => ({
    ...member,
    board: age > 0 ? undefined : member.board,
    record: member.record && age > 1 ? { ...member.record, streak: 0 } : member.record,
  }));
}

function Yesterday({ view, round, date }: RoundProps & { date: string }) {
  const members = seated(view);
  if (!members.some((member) => resultOn(member, date))) return null;
  const { tries, winners } = winnersOn(members, date);
  const names =
    winners.length > MOST_NAMED
      ? t('club.members', { n: winners.length })
      : winners.map(({ name }) => name).join(', ');
  const number = dateOf(round) === date ? round.number : round.number - 1;
  return (
    <Link to={`r/${view.room.code}/rounds/${number}`} class="yesterday">
      <Icon name="crown" />
      <span>
        {winners.length > 0
          ? t('club.yesterdayWon', { names, n: tries })
          : t('club.yesterdayNobody')}
      </span>
      <Icon name="next" />
    </Link>
  );
}

/** Today first, then the week, then all time. A name opens that member's whole record. */
export function ClubTable(props: RoundProps) {
  const { view, round } = props;
  const { code, settings } = view.room;
  const address = useRoomAddress(code);
  const members = inTableOrder(membersToday(props));
  const date = daysSince(round, settings.zone) > 0 ? today(settings.zone) : dateOf(round);
  const week = daysBefore(date).map((day) => ({ date: day, tries: winnersOn(members, day).tries }));
  const done = members.filter(({ board }) => isDone(board)).length;
  return (
    <section class="card club-table stack tight" aria-label={t('club.table')}>
      <div class="row spread">
        <h2>{t('club.table')}</h2>
        <span class="tag accent">{t('club.done', { done, of: members.length })}</span>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t('club.member')}</span>
            </th>
            <th scope="col">{t('club.today')}</th>
            <th scope="col" aria-label={t('club.thisWeek')}>
              <span class="week">
                {week.map((day) => (
                  <span key={day.date}>{formatWeekday(day.date)}</span>
                ))}
              </span>
            </th>
            <th scope="col">{t('club.meanShort')}</th>
            <th scope="col">{t('club.streak')}</th>
          </tr>
        </thead>
        {members.map((member) => (
          <MemberRow key={member.id} member={member} week={week} />
        ))}
      </table>
      <p class="hint">{t('club.tableHint')}</p>
      <Yesterday {...props} date={addDays(date, -1)} />
      {done > 0 && (
        <CopyButton
          share
          label={t('club.shareTable')}
          content={tableAsText(members, round, settings.title, address)}
        />
      )}
    </section>
  );
}
