import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { Name } from '../../room/Name';
import { Avatar } from '../../ui/avatar/Avatar';
import type { OverviewProps } from '../props';
import { Grid } from '../wordle/board/Row';
import { useIncidents } from './LifeClock';
import { Ring } from './Ring';
import type { BattleState, Fighter } from './state';
import { describe, type Incident, stands } from './story';
import './screen.css';

const LINES = 8;
const MOST_BOARDS = 6;
/** With more standing, hits come faster than they can be read, and the ring still shows each. */
const MOST_FOR_HITS = 24;

/** The latest incidents, the newest first. */
function Feed({ racers }: { racers: Fighter[] }) {
  const [lines, setLines] = useState<(Incident & { key: number })[]>([]);
  useIncidents(racers, (incidents) => {
    const crowd = racers.filter(stands).length > MOST_FOR_HITS;
    const told = incidents.filter(({ kind }) => kind !== 'hit' || !crowd || lines.length < LINES);
    setLines((before) => {
      const numbered = told.map((one, index) => ({
        ...one,
        key: (before[0]?.key ?? 0) + index + 1,
      }));
      return [...numbered.reverse(), ...before].slice(0, LINES);
    });
  });
  return (
    <div class="battle-feed" role="log">
      {lines.length === 0 && <p class="rules">{`${t('battle.basics')} ${t('battle.detail')}`}</p>}
      {lines.map((line) => {
        const actor = racers.find(({ id }) => id === (line.by ?? line.id));
        const mood = line.by || line.kind === 'back' ? 'glad' : 'hurt';
        return (
          <p key={line.key} class={line.kind}>
            {actor && <Avatar look={actor.look} bot={actor.bot} mood={mood} />}
            {describe(line, racers)}
          </p>
        );
      })}
    </div>
  );
}

/** The ring, and beside it what has just happened. The last few standing also get their boards shown. */
export function Screen({ racers, round }: OverviewProps<BattleState>) {
  const left = racers.filter((racer) => stands(racer) || racer.board.rank === 1);
  return (
    <div class="battle-screen">
      <div>
        <Ring racers={racers} round={round} />
        <div class="battle-side">
          {left.length <= MOST_BOARDS && (
            <ul>
              {left.map((racer) => (
                <li key={racer.id} aria-label={racer.name}>
                  <Name player={racer} />
                  <div>
                    <Grid board={racer.board} setup={round} />
                  </div>
                </li>
              ))}
            </ul>
          )}
          <Feed racers={racers} />
        </div>
      </div>
    </div>
  );
}
