import { t } from '../i18n/texts';
import type { Mode } from '../modes/mode';
import type { Racer } from '../modes/props';
import { type Board, isOpen, type Round } from '../protocol/room';
import { placesOf } from '../room/standings/ranking';

/** From the least worth saying to the most. */
const KINDS = ['out', 'lead', 'moment', 'finish', 'win'] as const;

export interface Call {
  kind: (typeof KINDS)[number];
  racer: Racer;
  line: string;
  /** Whether it is still true, since the round moves on while a call waits to be shown. */
  holds(racers: Racer[]): boolean;
}

type Rules = Pick<Mode, 'pace' | 'commentary'>;

function soleLeader(racers: Racer[]): Racer | undefined {
  const places = placesOf(racers);
  const [leader, other] = racers.filter(({ id }) => places.get(id) === 1);
  return leader && !other && isOpen(leader.board) ? leader : undefined;
}

function callFor(racer: Racer, before: Board, round: Round, mode: Rules): Call | undefined {
  const { id, name, board } = racer;
  if (isOpen(before) && !isOpen(board)) {
    const isFirst = (racers: Racer[]) =>
      racers.some((one) => one.id === id && one.board.rank === 1);
    const isDone = (racers: Racer[]) => racers.some((one) => one.id === id && !isOpen(one.board));
    if (board.status !== 'solved' && board.rank) return undefined;
    if (board.status !== 'solved')
      return { racer, holds: isDone, kind: 'out', line: t('screen.isOut', { name }) };
    if (board.past)
      return { racer, holds: isDone, kind: 'finish', line: t('screen.finishes', { name }) };
    return board.rank === 1
      ? { racer, holds: isFirst, kind: 'win', line: t('screen.solvesFirst', { name }) }
      : { racer, holds: isDone, kind: 'finish', line: t('screen.solves', { name }) };
  }
  const momentOf = (of?: Board) => of && mode.commentary.moment(of, round);
  const moment = momentOf(board);
  if (!moment || moment.key === momentOf(before)?.key) return undefined;
  const holds = (racers: Racer[]) =>
    momentOf(racers.find((one) => one.id === id)?.board)?.key === moment.key;
  return { kind: 'moment', racer, line: moment.line(name), holds };
}

/** What is worth saying about one change of a round's boards. */
export function callsBetween(before: Racer[], after: Racer[], round: Round, mode: Rules): Call[] {
  const earlier = new Map(before.map(({ id, board }) => [id, board]));
  const changed = after.filter(({ id, board }) => earlier.has(id) && earlier.get(id) !== board);
  if (changed.length === 0) return [];
  const calls = changed.flatMap(
    (racer) => callFor(racer, earlier.get(racer.id) ?? racer.board, round, mode) ?? [],
  );
  // In turns, everybody builds on the same moves, so whoever moved last would always lead.
  const leader = mode.pace.moves !== 'inTurn' && soleLeader(after);
  if (!leader || leader.id === soleLeader(before)?.id) return calls;
  const holds = (racers: Racer[]) => soleLeader(racers)?.id === leader.id;
  return [
    ...calls,
    { kind: 'lead', racer: leader, line: t('screen.takesLead', { name: leader.name }), holds },
  ];
}

/** The weightiest call that is still true; of equals, the latest. */
export function bestCall(calls: Call[], racers: Racer[]): Call | undefined {
  return calls
    .filter((call) => call.holds(racers))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
    .at(-1);
}
