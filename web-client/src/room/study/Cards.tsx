import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import type { Card } from '../../modes/features';
import { Button } from '../../ui/Button';
import { useLoaded } from '../../ui/hooks';
import { WaitingDots } from '../../ui/Notice';
import { LoadFailure } from '../../ui/Problem';
import './study.css';

/** The meaning comes first, as it does in play. */
function FlashCard({ card: { written, note } }: { card: Card }) {
  const [turned, setTurned] = useState(!note);
  return (
    <button type="button" class="study-card" onClick={() => setTurned(!turned || !note)}>
      <bdi translate={false}>{note}</bdi>
      <span aria-live="polite">
        {turned ? <b translate={false}>{written}</b> : <span class="hint">{t('study.turn')}</span>}
      </span>
    </button>
  );
}

export function Cards({ load }: { load(): Promise<Card[]> }) {
  const { value: cards, error, reload } = useLoaded(load, []);
  const [index, setIndex] = useState(0);
  if (!cards) return error ? <LoadFailure error={error} retry={reload} /> : <WaitingDots />;
  const card = cards[index];
  if (!card) return <p class="muted">{t('homework.notOpen')}</p>;

  const step = (by: number) => () => setIndex((index + by + cards.length) % cards.length);
  return (
    <>
      <p class="muted">{t('study.cardOf', { n: index + 1, of: cards.length })}</p>
      <FlashCard key={index} card={card} />
      <div class="row fill">
        <Button onClick={step(-1)}>{t('study.previous')}</Button>
        <Button kind="primary" onClick={step(1)}>
          {t('study.next')}
        </Button>
      </div>
    </>
  );
}
