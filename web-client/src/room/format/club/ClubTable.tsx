import { useState } from 'preact/hooks';
import { useRoomAddress } from '../../../connection/usePublicRoot';
import { gameOf } from '../../../games/catalogue';
import type { Player } from '../../../games/game';
import { addDays, formatDate, formatNumber, formatWeekday } from '../../../i18n/format';
import { isDone, isOpen, type Round } from '../../../protocol/room';
import { CopyButton } from '../../../ui/CopyButton';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/Icon';
import { Link } from '../../../ui/navigation';
import { Name } from '../../Name';
import { shareTitle } from '../../results/shareTitle';
import { type RoundProps, seated } from '../../view';
import { dateOf, daysSince, today } from './days';
import { text } from './pageText';
import { NO_RECORD, RecordCard } from './RecordCard';
import { daysBefore, inTableOrder, resultOn, winnersOn } from './table';
import { text as formatText } from './text';
import './club.css';

const MEDALS = ['🥇', '🥈', '🥉'];

function Day({ member, date, best }: { member: Player; date: string; best: number }) {
  const result = resultOn(member, date);
  const words = !result
    ? formatText.skipped
    : result.tries
      ? text.inTries(result.tries)
      : text.missed;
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
      <i role="img" aria-label={text.playingNow}>
        …
      </i>
    );
  const solved = board.status === 'solved';
  return (
    <i
      class={classes(solved ? 'solved' : 'missed', board.rank === 1 && 'best')}
      role="img"
      aria-label={solved ? text.inTries(board.tries) : text.missed}
    >
      {solved ? board.tries : '×'}
    </i>
  );
}

function Row({ member, week }: { member: Player; week: { date: string; tries: number }[] }) {
  const [open, setOpen] = useState(false);
  const record = member.record ?? NO_RECORD;
  return (
    <tbody>
      <tr class={classes(member.me && 'mine')}>
        <th scope="row">
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            <Name player={{ ...member, away: false, me: false }} />
          </button>
        </th>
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

function tableAsText(members: Player[], round: Round, title: string | undefined, address: string) {
  const game = gameOf(round.settings);
  const lines = members.flatMap(({ name, board }) =>
    board?.moves.length && !isOpen(board)
      ? `${MEDALS[(board.rank ?? 0) - 1] ?? '▫️'} ${name} ${game.tally(board, round.settings)}`
      : [],
  );
  const head = [title, shareTitle(round)].filter(Boolean).join('\n');
  const count = text.done(members.filter(({ board }) => isDone(board)).length, members.length);
  return [head, [...lines, count].join('\n'), address].join('\n\n');
}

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
  const names = winners.map(({ name }) => name);
  const number = dateOf(round) === date ? round.number : round.number - 1;
  return (
    <Link to={`r/${view.room.code}/rounds/${number}`} class="yesterday">
      <Icon name="crown" />
      <span>{names.length > 0 ? text.yesterdayWon(names, tries) : text.yesterdayNobody}</span>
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
    <section class="card club-table stack tight" aria-label={formatText.table}>
      <div class="row spread">
        <h2>{formatText.table}</h2>
        <span class="tag accent">{text.done(done, members.length)}</span>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{text.member}</span>
            </th>
            <th scope="col">{text.today}</th>
            <th scope="col" aria-label={text.thisWeek}>
              <span class="week">
                {week.map((day) => (
                  <span key={day.date}>{formatWeekday(day.date)}</span>
                ))}
              </span>
            </th>
            <th scope="col">{text.meanShort}</th>
            <th scope="col">{text.streak}</th>
          </tr>
        </thead>
        {members.map((member) => (
          <Row key={member.id} member={member} week={week} />
        ))}
      </table>
      <p class="hint">{text.tableHint}</p>
      <Yesterday {...props} date={addDays(date, -1)} />
      {done > 0 && (
        <CopyButton
          share
          label={text.shareTable}
          content={tableAsText(members, round, settings.title, address)}
        />
      )}
    </section>
  );
}
