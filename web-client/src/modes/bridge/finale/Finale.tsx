import { fetchRound } from '../../../connection/api';
import { messageOf } from '../../../connection/http';
import { formatNumber } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { useLoaded } from '../../../ui/hooks';
import { Icon } from '../../../ui/Icon';
import type { FinaleProps, Racer } from '../../props';
import { LazyScene } from '../scene/LazyScene';
import type { SceneProps } from '../scene/Scene';
import { script } from '../script';
import type { BridgeRound, BridgeState } from '../state';
import { type Crossing, crossingOf, MOST_STARS, recordCrossing, starsOf } from './solo';
import './finale.css';

function timeOf({ millis }: Crossing): string {
  return t('bridge.seconds', { n: formatNumber(millis / 1000, 1) });
}

async function loadResult(
  code: string,
  { number, settings }: BridgeRound,
  { id, me }: Racer<BridgeState>,
) {
  const crossing = crossingOf(
    await fetchRound(code, number),
    id,
    script.suspenseMillis(settings, 1, true),
  );
  const own = { ...crossing, round: `${code} ${number}` };
  const best = me ? recordCrossing(settings.bridgeLength, own) : undefined;
  return { crossing, best, isBest: best?.round === own.round };
}

function SoloResult({
  code,
  round,
  racer,
}: {
  code: string;
  round: BridgeRound;
  racer: Racer<BridgeState>;
}) {
  const { value, error } = useLoaded(() => loadResult(code, round, racer), [code, round.number]);
  if (!value)
    return <div class="solo">{Boolean(error) && <p class="problem">{messageOf(error)}</p>}</div>;
  const { crossing, best, isBest } = value;
  const stars = starsOf(crossing);
  const length = round.settings.bridgeLength;
  const figures = [
    [t('bridge.time'), timeOf(crossing)],
    [t('bridge.falls'), crossing.falls],
    [t('bridge.forgotten'), crossing.forgotten],
  ];
  return (
    <div class="solo">
      <div class="stars" role="img" aria-label={t('bridge.stars', { n: stars, of: MOST_STARS })}>
        {Array.from({ length: MOST_STARS }, (_, star) => (
          <span key={star} class={star < stars ? 'earned' : undefined}>
            <Icon name="star" />
          </span>
        ))}
      </div>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {isBest && <p class="tag accent">{t('bridge.newBest', { steps: length })}</p>}
      {best && !isBest && (
        <p>{t('bridge.best', { steps: length, time: timeOf(best), forgotten: best.forgotten })}</p>
      )}
      {stars < MOST_STARS && <p class="hint">{t('bridge.starsHint')}</p>}
    </div>
  );
}

export function FarBank(props: SceneProps) {
  return (
    <div class="finale">
      <LazyScene {...props} finale />
    </div>
  );
}

/** The far bank, with the winners on their podium, or the result of a crossing made alone. */
export function Finale({ code, racers, round }: FinaleProps<BridgeState>) {
  const [alone] = racers.length === 1 ? racers : [];
  return (
    <>
      <FarBank racers={racers} round={round} script={script} />
      {alone && <SoloResult code={code} round={round} racer={alone} />}
    </>
  );
}
