import { useRef, useState } from 'preact/hooks';
import type { RoomConnection } from '../../connection/roomConnection';
import { useUpdates } from '../../connection/useConnection';
import { t } from '../../i18n/texts';
import { REACTIONS } from '../../protocol/vocabulary';
import { sendCommand } from '../sendCommand';
import { hasCompany, type LiveView } from '../view';
import './reactions.css';

const SHOWN_MILLIS = 2400;
const MOST_SHOWN = 18;

export function ReactionBar({ view }: { view: LiveView }) {
  if (!hasCompany(view)) return null;
  return (
    <fieldset class="reaction-bar" aria-label={t('room.react')}>
      {REACTIONS.map((emoji) => (
        <button
          key={emoji}
          type="button"
          onClick={() => sendCommand(view.connection, 'react', { emoji })}
        >
          {emoji}
        </button>
      ))}
    </fieldset>
  );
}

interface Floating {
  id: number;
  emoji: string;
  count: number;
}

/** Decoration alone: a crowd's cheering must not talk over a screen reader. */
export function FloatingReactions({ connection }: { connection: RoomConnection }) {
  const [shown, setShown] = useState<Floating[]>([]);
  const nextId = useRef(0);
  useUpdates(connection, (update) => {
    if (update.type !== 'reaction') return;
    const fresh = Object.entries(update.counts).map(([emoji, count]) => ({
      id: nextId.current++,
      emoji,
      count,
    }));
    setShown((all) => [...all, ...fresh].slice(-MOST_SHOWN));
    setTimeout(() => setShown((all) => all.filter((one) => !fresh.includes(one))), SHOWN_MILLIS);
  });
  return (
    <div class="floating-reactions" aria-hidden="true">
      {shown.map(({ id, emoji, count }) => (
        <span key={id} style={{ '--lane': (id * 0.618) % 1 }}>
          {emoji}
          {count > 1 && <b class="tag accent">×{count}</b>}
        </span>
      ))}
    </div>
  );
}
