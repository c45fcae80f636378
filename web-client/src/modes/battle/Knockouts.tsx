import { formatClock } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { OverviewProps } from '../props';
import { wordsSolved } from '../wordle/several/words';
import { describe, fallsOf } from './incidents';
import type { BattleState } from './state';
import './knockouts.css';

export function Knockouts({ racers }: OverviewProps<BattleState>) {
  const [first, second] = racers;
  if (first && !second)
    return <h2>{t('wordle.several.tally', { n: wordsSolved(first.board) })}</h2>;
  const falls = fallsOf(racers);
  if (falls.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ol class="knockouts" aria-label={t('battle.knockouts')} tabIndex={0}>
      {falls.map((fall) => (
        <li key={`${fall.id} ${fall.millis} ${fall.kind}`}>
          <time>{formatClock(Math.floor(fall.millis / 1000))}</time>
          {describe(fall, racers)}
        </li>
      ))}
    </ol>
  );
}
