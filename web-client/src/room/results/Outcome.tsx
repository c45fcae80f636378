import { gameOf } from '../../games/catalogue';
import type { Settings } from '../../protocol/room';
import { Avatar } from '../../ui/Avatar';
import { classes } from '../../ui/classes';
import { Clue } from '../play/Clue';
import { SpoilerButton } from '../play/SpoilerButton';
import { roundLabel } from '../roundLabel';
import { TeamPodium } from '../teams/TeamPodium';
import { text as roomText } from '../text';
import { tieBreakOf } from '../tieBreak';
import type { RoundProps } from '../view';
import { text } from './text';
import { verdictOf } from './verdict';
import './results.css';

const CONFETTI = 22;

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i key={index} style={{ '--x': (index * 0.618) % 1, '--lag': (index * 0.37) % 1 }} />
      ))}
    </div>
  );
}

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
        <ol class="podium">
          {places.slice(0, 3).map(({ place, player }) => (
            <li key={player.id} class={`place-${place}`}>
              <Avatar look={player.look} bot={player.bot} mood="glad" />
              <bdi class="clipped" translate={false}>
                {player.name}
              </bdi>
              <div>
                <b>{roomText.place(place)}</b>
                {final
                  ? roomText.points(player.score)
                  : player.board && game.tally(player.board, round.settings)}
                {!final && player.board && <small>{tieBreakOf(player.board, round)}</small>}
              </div>
            </li>
          ))}
        </ol>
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
