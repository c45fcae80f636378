import { gameOf } from '../../games/catalogue';
import { useChange, useSecondsUntil } from '../../ui/hooks';
import { playSound } from '../../ui/sound';
import { TrustNote } from '../audience/Trust';
import { RulesInForce } from '../RulesInForce';
import { text as roomText } from '../text';
import type { RoundProps } from '../view';
import { Clue } from './Clue';
import { text } from './text';

export function Countdown({ view, round }: RoundProps) {
  const seconds = useSecondsUntil(round.startsAt, round.pausedAt);
  useChange(seconds, () => playSound(seconds ? 'tick' : 'go'));
  if (seconds === 0 || round.paused || round.state === 'over') return null;
  const { settings } = round;
  return (
    <div class="countdown">
      <p>{text.getReady}</p>
      <b key={seconds} class={`count-${seconds % 3}`}>
        {seconds}
      </b>
      <p>{`${gameOf(settings).text.name} · ${roomText[settings.pace]}`}</p>
      <p class="muted">
        {gameOf(settings).variant?.(settings) ??
          (settings.pace === 'survival' ? roomText.survivalDetail : gameOf(settings).text.tagline)}
      </p>
      <Clue view={view} round={round} />
      <RulesInForce settings={settings} />
      <TrustNote view={view} settings={settings} />
    </div>
  );
}
