import { formatNames } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { withoutErrorMarker } from '../../protocol/messages';
import { classes } from '../../ui/classes';
import { useGameKeys } from '../../ui/device/keys';
import { Icon } from '../../ui/Icon';
import { toast } from '../../ui/toast';
import { moveName } from '../bridge/commentary';
import { LANES, type Lane } from '../bridge/lanes';
import { STEP_KEYS } from '../bridge/useControls';
import type { OverviewProps, PlayOnProps } from '../props';
import type { SurvivalState } from './state';
import './controls.css';

/** Somebody who is out says which panel will hold. It costs nothing, and nobody waits for it. */
export function CallPanel({ board, round, connection }: PlayOnProps<SurvivalState>) {
  const call = async (move: Lane) => {
    if (board.picked) return;
    const reply = await connection.send('move', { move, round: round.number });
    // While a reveal is shown, the server is a step ahead and may have this step's call already.
    if (!reply.ok && reply.code !== 'NOT_YOUR_TURN') toast(withoutErrorMarker(reply.message));
  };
  useGameKeys(({ key, repeated }) => {
    const lane = LANES.find((one) => one === STEP_KEYS[key]);
    if (lane && !repeated) void call(lane);
    return lane !== undefined;
  });
  return (
    <div class="call-panel stack tight">
      <p aria-live="polite">
        {t('survival.callNext')} <b>{board.calls && t('survival.callsRight', board.calls)}</b>
      </p>
      <div class="row fill">
        {LANES.map((lane) => (
          <button
            key={lane}
            type="button"
            class={classes('button plain', board.pick === lane && 'picked')}
            aria-keyshortcuts={lane}
            aria-pressed={board.pick === lane}
            aria-disabled={board.picked}
            onClick={() => call(lane)}
          >
            <Icon name={lane === 'U' ? 'up' : 'down'} />
            {moveName(lane)}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The round's award, for the most panels called right. */
export function BestCaller({ racers }: OverviewProps<SurvivalState>) {
  const callers = racers.filter(({ kicked }) => !kicked);
  const n = Math.max(0, ...callers.map(({ board }) => board.calls?.right ?? 0));
  if (n === 0) return null;
  const best = callers.filter(({ board }) => board.calls?.right === n);
  return (
    <p class="best-caller">
      <Icon name="star" /> {t('survival.bestCaller', { names: formatNames(best), n })}
    </p>
  );
}
