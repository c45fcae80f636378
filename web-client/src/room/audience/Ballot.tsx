import { formatClock, formatNumber } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { audienceOf, type Board, type Room, type Votes } from '../../protocol/room';
import { classes } from '../../ui/classes';
import { useSecondsUntil } from '../../ui/hooks';
import { Icon } from '../../ui/Icon';
import type { RoundProps } from '../view';
import { whyNoVotes } from './noVotes';
import './ballot.css';

const URGENT_SECONDS = 3;
const COVERED = '•••';

/** Whether a vote or a tally is for the move that the audience has to make now. */
export function isCurrent({ round, version }: Pick<Votes, 'round' | 'version'>, room: Room) {
  return round === room.round?.number && version === audienceOf(room.seats)?.board?.version;
}

function TimeLeft({ closesAt }: { closesAt: number }) {
  const seconds = useSecondsUntil(closesAt);
  return (
    <span
      class={classes('ballot-clock', seconds <= URGENT_SECONDS && 'urgent')}
      role="timer"
      aria-label={t('audience.closesIn')}
    >
      <Icon name="clock" />
      {formatClock(seconds)}
    </span>
  );
}

/** The votes for the move that the audience has to make now, once there are any. */
export function currentVotes(room: Room): Votes | undefined {
  return room.votes && isCurrent(room.votes, room) ? room.votes : undefined;
}

function NoVotes({ board, timed }: { board?: Board; timed: boolean }) {
  const id = whyNoVotes(board, timed);
  return <p class={classes(id === 'audience.lastChance' && 'ballot-warning')}>{t(id)}</p>;
}

/** Holds the ballot's place on a stream while there is nothing to vote on. */
export function ClosedBallot() {
  return (
    <section class="ballot" aria-label={t('audience.ballot')}>
      <h2>{t('audience.ballot')}</h2>
      <p>{t('audience.nextRound')}</p>
    </section>
  );
}

interface BallotProps extends RoundProps {
  /** The move that this viewer has voted for. */
  own?: string;
  /** Absent for a viewer who only looks on. */
  vote?(move: string): void;
}

/** The audience's leading moves, and the time left to vote. */
export function Ballot({ view, round, own, vote }: BallotProps) {
  const { room } = view;
  const { MoveName, howToVote, countedAs } = modeOf(round.settings).commentary;
  const board = audienceOf(room.seats)?.board;
  const votes = currentVotes(room);
  const roundsClock = board?.onTurn ? (round.turnEndsAt ?? round.endsAt) : undefined;
  const closesAt = votes?.closesAt ?? roundsClock;
  const ownMove = own && (countedAs?.(own, round) ?? own);
  const leaders: [move: string | undefined, count: number][] =
    votes?.covered?.map((count) => [undefined, count]) ?? Object.entries(votes?.counts ?? {});
  const written = (move: string) => votes?.spellings?.[move] ?? move;
  const Choice = vote ? 'button' : 'div';
  return (
    <section class="ballot" aria-label={t('audience.ballot')}>
      <div class="ballot-head">
        <h2 class="clipped">
          {own ? (
            <>
              {t('audience.yourVote')} <MoveName move={own} round={round} />
            </>
          ) : vote && board?.onTurn ? (
            howToVote()
          ) : (
            t('audience.ballot')
          )}
        </h2>
        {votes && <span class="ballot-total">{t('audience.votes', { n: votes.total })}</span>}
        {closesAt && !round.paused && <TimeLeft closesAt={closesAt} />}
      </div>
      {votes ? (
        <ol>
          {leaders.map(([move, count], index) => (
            <li key={move ?? index} style={{ '--share': count / votes.total }}>
              <Choice
                class="ballot-move"
                {...(vote &&
                  move && {
                    type: 'button',
                    'aria-pressed': move === ownMove,
                    onClick: () => vote(written(move)),
                  })}
              >
                {move && !view.showSpoilers ? (
                  <MoveName move={written(move)} round={round} />
                ) : (
                  COVERED
                )}{' '}
                <b>{formatNumber(count, 0)}</b>
              </Choice>
            </li>
          ))}
        </ol>
      ) : (
        <NoVotes board={board} timed={roundsClock !== undefined} />
      )}
    </section>
  );
}
