import { t } from '../../i18n/texts';
import { TeamMark } from '../../room/teams/TeamMark';
import { Avatar } from '../../ui/avatar/Avatar';
import { classes } from '../../ui/classes';
import type { OverviewProps } from '../props';
import { fieldOf, stands, threatOf } from './incidents';
import { LifeClock, TimeChange, useBattleTime } from './LifeClock';
import type { BattleState } from './state';
import './ring.css';

/** With more, the fallen give up their places, and names would not fit. */
const MOST_NAMED = 12;
/** In hundredths of the picture's width, as are the points. */
const RADIUS = { named: 38, crowd: 45, arrows: 22 };

/** Clockwise from the left, so that two players face each other. */
function pointAt(place: number, places: number, radius: number): [x: number, y: number] {
  const angle = Math.PI * (1 + (2 * place) / places);
  return [50 + radius * Math.cos(angle), 50 + radius * Math.sin(angle)];
}

/** From one place round to another. */
function arrow(from: number, to: number, places: number): string {
  const span = (to - from + places) % places;
  const [start, end] = [from + 0.12, to - 0.2].map((place) =>
    pointAt(place, places, RADIUS.arrows),
  );
  const long = span - 0.32 > places / 2;
  return `M${start} A${RADIUS.arrows} ${RADIUS.arrows} 0 ${Number(long)} 1 ${end}`;
}

/** Everybody in the order in which they hunt each other, with their clocks. */
export function Ring({ racers, round }: OverviewProps<BattleState>) {
  const now = useBattleTime(round);
  if (round.state === 'over' && racers.length > MOST_NAMED) return null;
  const shown = racers
    .filter((racer) => racers.length <= MOST_NAMED || stands(racer))
    .sort((a, b) => a.board.ringPlace - b.board.ringPlace);
  const named = shown.length <= MOST_NAMED;
  const threat = threatOf(racers, now);
  return (
    <section
      class={classes('ring', !named && 'crowd')}
      style={{ '--places': shown.length }}
      aria-label={t('battle.ring')}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <marker id="ring-arrow" viewBox="0 0 4 4" refX="1" refY="2" orient="auto">
          <path d="M0 0l4 2-4 2z" />
        </marker>
        {named &&
          shown.map(({ id, board }, place) => {
            const to = shown.findIndex((other) => other.id === board.target);
            return to >= 0 && <path key={id} d={arrow(place, to, shown.length)} />;
          })}
      </svg>
      {round.state === 'playing' && (
        <p>
          <b>{fieldOf(racers)}</b> {threat && <span>{threat}</span>}
        </p>
      )}
      <ol>
        {shown.map((racer, place) => {
          const [x, y] = pointAt(place, shown.length, named ? RADIUS.named : RADIUS.crowd);
          const fallen = !stands(racer) && racer.board.rank !== 1;
          return (
            <li
              key={racer.id}
              class={classes(fallen && 'fallen')}
              style={{ left: `${x}%`, top: `${y}%` }}
            >
              <Avatar look={racer.look} bot={racer.bot} mood={fallen ? 'hurt' : undefined} />
              <span class={named ? 'name' : 'visually-hidden'}>
                {racer.team && <TeamMark team={racer.team} />}
                <bdi class="clipped" translate={false}>
                  {racer.name}
                </bdi>
              </span>
              <LifeClock board={racer.board} round={round} now={now} />
              <TimeChange board={racer.board} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}
