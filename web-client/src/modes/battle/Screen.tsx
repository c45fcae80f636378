import { useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { CROWD } from '../../protocol/room';
import { Name } from '../../room/Name';
import { Avatar } from '../../ui/avatar/Avatar';
import type { OverviewProps } from '../props';
import { Grid } from '../wordle/board/Row';
import { describe, type Incident, stands } from './incidents';
import { useIncidents } from './LifeClock';
import { Ring } from './Ring';
import type { BattleState, Fighter } from './state';
import './screen.css';

const LINES = 8;
const MOST_BOARDS = 6;
/** A crowd's hits would push its falls out of sight. The ring still shows each. */
const HITS_IN_A_CROWD = 3;

/** The latest incidents, the newest first. */
function Feed({ racers }: { racers: Fighter[] }) {
  const [lines, setLines] = useState<(Incident & { key: number })[]>([]);
  const count = useRef(0);
  useIncidents(racers, (incidents) => {
    const mostHits = racers.filter(stands).length > CROWD ? HITS_IN_A_CROWD : LINES;
    const told = incidents.map((one) => ({ ...one, key: ++count.current })).reverse();
    setLines((before) => {
      const all = [...told, ...before];
      const dropped = all.filter(({ kind }) => kind === 'hit').slice(mostHits);
      return all.filter((line) => !dropped.includes(line)).slice(0, LINES);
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
