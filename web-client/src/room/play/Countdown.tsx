import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { playSound } from '../../ui/device/sound';
import { useChange, useSecondsUntil } from '../../ui/hooks';
import { TrustNote } from '../audience/Trust';
import { RulesInForce } from '../RulesInForce';
import type { RoundProps } from '../view';
import { Clue } from './Clue';

export function Countdown({ view, round }: RoundProps) {
  const seconds = useSecondsUntil(round.startsAt, round.pausedAt);
  useChange(seconds, () => playSound(seconds ? 'tick' : 'go'));
  if (seconds === 0 || round.paused || round.state === 'over') return null;
  const { settings } = round;
  const { game, pace } = modeOf(settings);
  return (
    <div class="countdown">
      <p>{t('play.getReady')}</p>
      <b key={seconds} class={`count-${seconds % 3}`}>
        {seconds}
      </b>
      <p>{`${t(game.name)} · ${t(pace.name)}`}</p>
      <p class="muted">{game.variant?.(settings) ?? t(pace.detail)}</p>
      <Clue view={view} round={round} />
      <RulesInForce settings={settings} />
      <TrustNote view={view} settings={settings} />
    </div>
  );
}
