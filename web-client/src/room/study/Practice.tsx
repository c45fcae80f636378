import { useState } from 'preact/hooks';
import { joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { Card } from '../../modes/features';
import { Button } from '../../ui/Button';
import { spells } from './spells';
import './study.css';

/** Asks for each word until it has been typed right. Nothing is sent, so no result can change. */
export function Practice({ cards, language }: { cards: Card[]; language: string }) {
  const [left, setLeft] = useState(cards);
  const [typed, setTyped] = useState('');
  const [last, setLast] = useState<{ word: string; right: boolean }>();
  const [card, ...rest] = left;

  function check(event: Event): void {
    event.preventDefault();
    if (!card || !typed.trim()) return;
    const right = spells(typed, card, language);
    setLast({ word: joinFacts([card.written, card.note]), right });
    setLeft(right ? rest : [...rest, card]);
    setTyped('');
  }

  return (
    <>
      <p role="status" class="study-verdict" data-right={last?.right}>
        {last && t(last.right ? 'study.right' : 'study.wrong', { word: last.word })}
      </p>
      {card ? (
        <>
          <div class="study-card">
            <bdi translate={false}>{card.note ?? (typed ? '…' : card.written)}</bdi>
            {!card.note && <span class="hint">{t('study.cover')}</span>}
          </div>
          <form class="inline-form" onSubmit={check}>
            <input
              type="text"
              lang={language}
              aria-label={t('study.answer')}
              placeholder={t('study.answer')}
              autocomplete="off"
              autocapitalize="none"
              autocorrect="off"
              spellcheck={false}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <Button kind="primary">{t('study.check')}</Button>
          </form>
          <p class="hint">{t('study.left', { n: left.length })}</p>
        </>
      ) : (
        <>
          <p class="study-card">{t('study.finished')}</p>
          <Button onClick={() => setLeft(cards)}>{t('study.again')}</Button>
        </>
      )}
    </>
  );
}
