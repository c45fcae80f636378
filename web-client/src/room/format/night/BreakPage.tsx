import { joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import { ReactionBar } from '../../audience/Reactions';
import { DeskOrJoinForm } from '../../desk/DeskOrJoinForm';
import { Preparation } from '../../Preparation';
import type { PanelProps } from '../../panel';
import { Clue } from '../../play/Clue';
import { SpoilerButton } from '../../play/SpoilerButton';
import { Answers } from '../../results/Answers';
import { verdictOf } from '../../results/verdict';
import { roundLabel } from '../../roundLabel';
import { placesByScore } from '../../standings/ranking';
import { Standings } from '../../standings/Standings';
import type { LiveView, RoundProps } from '../../view';
import { NextInNight } from './NextInNight';
import { NextUp } from './NextUp';

/** A break is short, so it has who won, what comes next and the totals. The podium waits for the end. */
export function BreakPage(props: RoundProps<LiveView> & PanelProps) {
  const { view, round } = props;
  const { Solution, Remark } = modeOf(round.settings);
  // In a crowd, or on a small phone, a player's own row is far down.
  const place = view.me && placesByScore(view.players).get(view.me.id);
  const own =
    view.me &&
    view.me.score > 0 &&
    joinFacts([
      place && t('night.overall', { place: t('room.place', { place }) }),
      t('room.points', { n: view.me.score }),
    ]);
  return (
    <main class="page night-break stack">
      <div class="columns">
        <div class="stack">
          <section class="card outcome">
            <div>
              <p class="muted">{roundLabel(round, view.room)}</p>
              <h1>{verdictOf(view, round).headline}</h1>
              {own && <p class="tag accent">{t('results.yours', { result: own })}</p>}
            </div>
            {round.solution && !view.showSpoilers && (
              <div class="reveal">
                <Solution {...round} solution={round.solution} />
                {round.setter && <Clue view={view} round={round} />}
              </div>
            )}
            <Answers round={round} board={view.me?.board} />
            {Remark && <Remark racers={view.racers} round={round} />}
            <SpoilerButton view={view} />
          </section>
          <Preparation view={view} />
          <section class="card">
            <NextUp view={view} />
          </section>
        </div>
        <div class="stack">
          <div class="card">
            <Standings view={view} round={round} totals />
          </div>
          <ReactionBar view={view} />
          <DeskOrJoinForm view={view} round={round} />
        </div>
      </div>
      <div class="next-step">
        <NextInNight {...props} />
      </div>
    </main>
  );
}
