import { gameOf } from '../../games/catalogue';
import { t } from '../../i18n/texts';
import { useChange, useSecondsUntil } from '../../ui/hooks';
import { playSound } from '../../ui/sound';
import { TrustNote } from '../audience/Trust';
import { RulesInForce } from '../RulesInForce';
import type { RoundProps } from '../view';
import { Clue } from './Clue';

export function Countdown({ view, round }: RoundProps) {
  const seconds = useSecondsUntil(round.startsAt, round.pausedAt);
  useChange(seconds, () => playSound(seconds ? 'tick' : 'go'));
  if (seconds === 0 || round.paused || round.state === 'over') return null;
  const { settings } = round;
  return (
    <div class="countdown">
      <p>{t('play.getReady')}</p>
      <b key={seconds} class={`count-${seconds % 3}`}>
        {seconds}
      </b>
      <p>{`${t(gameOf(settings).name)} · ${t(`pace.${settings.pace}.name`)}`}</p>
      <p class="muted">
        {gameOf(settings).variant?.(settings) ??
          (settings.pace === 'survival' ? t('pace.survival.detail') : t(gameOf(settings).tagline))}
      </p>
      <Clue view={view} round={round} />
      <RulesInForce settings={settings} />
      <TrustNote view={view} settings={settings} />
    </div>
  );
}
