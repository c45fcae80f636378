import { joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { modeOf, readSolution } from '../../modes/catalogue';
import { classes } from '../../ui/classes';
import { lazy } from '../../ui/lazy';
import { AudienceSolution } from '../audience/AudienceSolution';
import { Clue } from '../play/Clue';
import { SpoilerButton } from '../play/SpoilerButton';
import { roundLabel } from '../roundLabel';
import { LAST_STEP } from '../standings/ranking';
import { TeamPodium } from '../teams/TeamPodium';
import type { RoundProps } from '../view';
import { Answers } from './Answers';
import { Confetti } from './Confetti';
import { Podium } from './Podium';
import { type Verdict, verdictOf } from './verdict';
import './results.css';

const Awards = lazy(async () => (await import('../format/night/Awards')).Awards);

/** In a crowd, a player's own row is far down the standings. */
function ownResultOf({ view: { me, racers }, round }: RoundProps, verdict: Verdict): string {
  if (!me?.board || racers.length <= LAST_STEP) return '';
  const place = verdict.places.find(({ player }) => player.id === me.id)?.place;
  return joinFacts([
    place && t('room.place', { place }),
    verdict.final
      ? t('room.points', { n: me.score })
      : modeOf(round.settings).boards.tally(me.board, round.settings),
    me.team && t('teams.name', { team: me.team }),
  ]);
}

/** Who won, on a podium, and what the solution was. */
export function Outcome({ view, round, note }: RoundProps & { note?: string }) {
  const mode = modeOf(round.settings);
  const verdict = verdictOf(view, round);
  const { headline, final, places, teams, lead } = verdict;
  const own = ownResultOf({ view, round }, verdict);
  const chosen = Boolean(round.setter || readSolution(round)?.note);
  // A game night has one podium, at its end.
  const celebrated = places.length > 0 && !round.next;
  const Finale = celebrated && !final ? mode.finale?.Picture : undefined;
  const remark = mode.Remark && <mode.Remark racers={view.racers} round={round} />;
  return (
    <div class={classes('outcome', chosen && 'chosen-solution')}>
      {note ? <p class="outdated">{note}</p> : celebrated && !Finale && <Confetti />}
      <div>
        <p class="muted">{final ? t('results.final') : roundLabel(round, view.room)}</p>
        <h1>{headline}</h1>
        {places.length > 1 && !final && <p class="hint">{mode.ranking.rule(round.settings)}</p>}
        {lead && <p class="team-lead">{lead}</p>}
        {own && <p class="tag accent">{t('results.yours', { result: own })}</p>}
      </div>
      {Finale && <Finale code={view.room.code} racers={view.racers} round={round} />}
      {teams.length > 0 && <TeamPodium teams={teams} />}
      {teams.length === 0 && celebrated && view.players.length > 1 && (
        <Podium places={places} final={final} round={round} named={Boolean(Finale)} />
      )}
      {round.solution && !view.showSpoilers && (
        <div class="reveal">
          <mode.Solution {...round} solution={round.solution} />
          <AudienceSolution view={view} round={round} class="muted" />
          {round.setter && <Clue view={view} round={round} />}
        </div>
      )}
      <Answers round={round} board={view.me?.board} />
      {!final && remark}
      {final && round.settings.playlist && <Awards view={view} />}
      {final && <div class="last-remark">{remark}</div>}
      <SpoilerButton view={view} />
    </div>
  );
}
