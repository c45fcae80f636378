import { gameOf } from '../../games/catalogue';
import type { Settings } from '../../protocol/room';
import { classes } from '../../ui/classes';
import { Clue } from '../play/Clue';
import { SpoilerButton } from '../play/SpoilerButton';
import { roundLabel } from '../roundLabel';
import { TeamPodium } from '../teams/TeamPodium';
import type { RoundProps } from '../view';
import { Confetti } from './Confetti';
import { Podium } from './Podium';
import { text } from './text';
import { verdictOf } from './verdict';
import './results.css';

function rankingOf(settings: Settings): string {
  if (settings.pace === 'lockstep') return gameOf(settings).text.lockstepRanking;
  return text[settings.pace === 'survival' ? 'survival' : settings.rankBy];
}

/** Who won, on a podium, and what the solution was. */
export function Outcome({ view, round, note }: RoundProps & { note?: string }) {
  const game = gameOf(round.settings);
  const { headline, final, places, teams } = verdictOf(view, round);
  const Finale = places.length > 0 && !final ? game.Finale : undefined;
  return (
    <div class={classes('outcome', Boolean(round.meaning || round.setter) && 'own-word')}>
      {note ? <p class="outdated">{note}</p> : places.length > 0 && !Finale && <Confetti />}
      <div>
        <p class="muted">{final ? text.final : roundLabel(round)}</p>
        <h1>{headline}</h1>
        {places.length > 1 && !final && <p class="hint">{rankingOf(round.settings)}</p>}
      </div>
      {Finale && <Finale code={view.room.code} racers={view.racers} round={round} />}
      {teams.length > 0 && <TeamPodium teams={teams} />}
      {!Finale && teams.length === 0 && places.length > 0 && view.players.length > 1 && (
        <Podium places={places} final={final} round={round} />
      )}
      {round.solution && !view.showSpoilers && (
        <div class="reveal">
          <game.Solution {...round} solution={round.solution} />
          {round.setter && <Clue view={view} round={round} />}
        </div>
      )}
      <SpoilerButton view={view} />
    </div>
  );
}
