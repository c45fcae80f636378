import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import type { OverviewProps } from '../modes/props';
import { isOpen } from '../protocol/room';
import { Avatar } from '../ui/avatar/Avatar';
import { bestCall, type Call, callsBetween } from './calls';
import './callLine.css';

const LEAST_MILLIS = 2500;
const MOST_MILLIS = 9000;
const CHECK_MILLIS = 250;

/** A call stays long enough to be read, unless it stops being true. Of those that came meanwhile, only the best follows. */
function useCall({ racers, round }: OverviewProps): Call | undefined {
  const [call, setCall] = useState<Call>();
  const heard = useRef({ racers, waiting: [] as Call[] }).current;
  heard.waiting.push(...callsBetween(heard.racers, racers, round, modeOf(round.settings)));
  heard.racers = racers;
  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(() => {
      const age = Date.now() - since;
      const holds = call?.holds(heard.racers);
      if (holds && age < LEAST_MILLIS) return;
      const next = bestCall(heard.waiting.splice(0), heard.racers);
      if (next || age > MOST_MILLIS || !holds) setCall(next);
    }, CHECK_MILLIS);
    return () => clearInterval(timer);
  }, [call]);
  // A call has its player's name in it, which the host may have taken away since.
  const named = racers.some(({ id, name }) => id === call?.racer.id && name === call.racer.name);
  return named && call?.holds(racers) ? call : undefined;
}

/** The one line that calls the round's moments, and between them says how it stands. */
export function CallLine({ racers, round }: OverviewProps) {
  const call = useCall({ racers, round });
  const open = racers.filter(({ board }) => isOpen(board)).length;
  const quiet =
    open === racers.length || open === 0
      ? modeOf(round.settings).goal(round)
      : t('screen.stillIn', { open, of: racers.length });
  return (
    <div class={`call-line ${call?.kind ?? 'quiet'}`} role="status">
      <p key={call?.line}>
        {call && (
          <Avatar
            look={call.racer.look}
            bot={call.racer.bot}
            mood={call.kind === 'out' ? 'hurt' : 'glad'}
          />
        )}
        {call?.line ?? quiet}
      </p>
    </div>
  );
}
