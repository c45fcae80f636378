import { useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { announce } from '../../../ui/announcer';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import type { PreparationProps } from '../../props';
import type { WordState } from '../state';
import { WordForm } from './WordForm';
import './friend.css';

/** A word that is in is never shown again, since friends sit side by side. */
export function LeaveWord({ room, me, hosting, connection }: PreparationProps<WordState>) {
  const [asked, setAsked] = useState(false);
  if (!me && !hosting) return null;
  const { round, words } = room;
  const ready =
    room.seats.find(({ id }) => id === me?.id)?.wordReady || (hosting && words?.hostReady);
  const midGame =
    round && (round.state === 'playing' || (round.nextAt !== undefined && !round.next));

  if (ready && !asked) {
    return (
      <section class="card word-left" aria-label={t('wordle.friend.title')}>
        <Icon name="check" />
        <p>
          <b>{t('wordle.friend.ready')}</b>
          <span class="hint">{t('wordle.friend.waiting', { n: words?.waiting ?? 1 })}</span>
        </p>
        <Button onClick={() => setAsked(true)}>{t('wordle.friend.change')}</Button>
      </section>
    );
  }
  if (midGame && !asked) {
    return (
      <Button icon="plus" onClick={() => setAsked(true)}>
        {t('wordle.friend.leaveNext')}
      </Button>
    );
  }
  const done = () => {
    setAsked(false);
    announce(t('wordle.friend.ready'));
  };
  return (
    <section class="card leave-word stack tight" aria-label={t('wordle.friend.title')}>
      <h2>{t('wordle.friend.leave')}</h2>
      {room.settings.playlist && <p class="hint">{t('wordle.friend.drawn')}</p>}
      <WordForm
        connection={connection}
        settings={room.settings}
        onSet={done}
        onCancel={ready ? () => setAsked(false) : undefined}
      />
    </section>
  );
}
