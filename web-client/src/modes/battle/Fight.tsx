import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { TeamMark } from '../../room/teams/TeamMark';
import { announce } from '../../ui/announcer';
import { Avatar } from '../../ui/avatar/Avatar';
import { classes } from '../../ui/classes';
import { playSound } from '../../ui/device/sound';
import { useChange, useJustChanged } from '../../ui/hooks';
import { SoundSwitch } from '../../ui/SoundSwitch';
import type { PlayProps } from '../props';
import { describeTo, fieldOf, type Incident, isSuddenDeath, stands, threatOf } from './incidents';
import {
  gainInWords,
  LifeClock,
  LOW_SECONDS,
  secondsLeft,
  TimeChange,
  useBattleTime,
  useIncidents,
} from './LifeClock';
import type { BattleRound, BattleState, Fighter } from './state';
import './fight.css';

const NEWS_MILLIS = 3500;
const TICKING_SECONDS = 10;
/** With more standing, the falls of others would drown out a player's own news. */
const FEW = 6;

const TUNES = {
  hit: [233, 147],
  down: [330, 247, 196, 131],
  out: [330, 247, 196, 131, 98],
  back: [392, 523, 659, 784, 1047, 1319],
  alarm: [880, 660, 880, 660],
};

interface RivalProps {
  label: string;
  rival?: Fighter;
  round: BattleRound;
  now: number;
}

function Rival({ label, rival, round, now }: RivalProps) {
  if (!rival) return <div />;
  return (
    <div key={rival.id} class="fight-rival">
      <small>{label}</small>
      <span class="name">
        <Avatar look={rival.look} bot={rival.bot} />
        {rival.team && <TeamMark team={rival.team} />}
        <bdi class="clipped" translate={false}>
          {rival.name}
        </bdi>
      </span>
      <LifeClock board={rival.board} round={round} now={now} />
      <TimeChange board={rival.board} />
    </div>
  );
}

/** What has just happened to the player or by their hand, and to others once few are left. */
function useNews({ me, racers }: PlayProps<BattleState>): Incident | undefined {
  const [news, setNews] = useState<Incident>();
  useIncidents(racers, (incidents) => {
    const own = incidents.filter(({ id, by }) => id === me.id || by === me.id);
    // The line of a player who is down must go on saying how to come back.
    const few = !me.board.down && racers.filter(stands).length <= FEW;
    const told = own.length > 0 ? own : incidents.filter(({ kind }) => few && kind !== 'hit');
    for (const incident of told.slice(-FEW)) announce(describeTo(me.id, incident, racers));
    const latest = told.find(({ id }) => id === me.id) ?? told.at(-1);
    if (latest) setNews(latest);
    if (latest?.id === me.id) playSound(TUNES[latest.kind]);
  });
  return useJustChanged(news, NEWS_MILLIS) ? news : undefined;
}

/** Says a fact whenever it becomes another. */
function useSpoken(fact: string | false | undefined, tune?: number[]): void {
  useChange(fact, () => {
    if (!fact) return;
    announce(fact);
    if (tune) playSound(tune);
  });
}

/** The player's clock between those of their hunter and their target, and one line of news. */
export function Fight(props: PlayProps<BattleState>) {
  const { me, racers, round } = props;
  const { board } = me;
  const now = useBattleTime(round);
  const seconds = secondsLeft({ board, round, now });
  const target = racers.find(({ id }) => id === board.target);
  const hunter = racers.find((other) => other.board.target === me.id);
  const suddenDeath = isSuddenDeath(racers, now);
  const lastTwo = racers.length > 2 && racers.filter(stands).length === 2;
  const running = round.state === 'playing';
  const way =
    running && board.down && t(suddenDeath ? 'battle.you.tooLate' : 'battle.you.comeBack');
  const news = useNews(props);

  useChange(board.tries, () => {
    const gain = gainInWords(board);
    if (gain) announce(gain);
  });
  useChange(seconds, (before) => {
    if (!seconds || !before) return;
    if (seconds <= TICKING_SECONDS) playSound('tick');
    if (seconds <= LOW_SECONDS && before > LOW_SECONDS)
      announce(t('battle.secondsLeft', { n: seconds }));
  });
  useSpoken(way);
  useSpoken(target && `${t('battle.target')}: ${target.name}`);
  useSpoken(hunter && `${t('battle.hunter')}: ${hunter.name}`);
  useSpoken(lastTwo && fieldOf(racers), TUNES.alarm);
  useSpoken(suddenDeath && threatOf(racers, now), TUNES.alarm);

  const threat = threatOf(racers, now);
  const state = way || (running && (threat ?? fieldOf(racers)));
  const hurt = news?.id === me.id && news.kind !== 'back';
  const glad = news && !hurt && [news.id, news.by].includes(me.id);
  return (
    <section
      class={classes(
        'fight',
        hurt && 'hurt',
        glad && 'glad',
        (way || threat || lastTwo) && 'tense',
      )}
      aria-label={t('battle.name')}
    >
      <Rival label={t('battle.hunter')} rival={hunter} round={round} now={now} />
      <div class="fight-clock">
        <LifeClock board={board} round={round} now={now} label={t('battle.clock')} />
        <TimeChange board={board} />
      </div>
      <Rival label={t('battle.target')} rival={target} round={round} now={now} />
      <p class="fight-news">
        <span class="clipped">{news ? describeTo(me.id, news, racers) : state}</span>
        <SoundSwitch />
      </p>
    </section>
  );
}
