import { useState } from 'preact/hooks';
import { serverNow } from '../../connection/clock';
import { addDays, dateIn, formatDate, formatWeekday } from '../../i18n/format';
import { language, t } from '../../i18n/texts';
import { dailyKey, modeOf } from '../../modes/catalogue';
import { isOpen, type Settings } from '../../protocol/room';
import { type SeenDaily, seenDailies } from '../../state/dailies';
import { useStore } from '../../state/store';
import { IconButton } from '../../ui/Button';

import { addMonths, columnOf, datesIn } from './month';

/** The first word of the day. */
const FIRST_DATE = '2021-06-19';
const A_SUNDAY = '2021-06-20';

function markOf(
  { board }: SeenDaily,
  settings: Settings,
): { kind: string; sign: string; words: string } {
  if (!board) return { kind: 'missed', sign: '·', words: t('today.seenOnly') };
  if (isOpen(board)) return { kind: 'missed', sign: '…', words: t('club.playingNow') };
  return board.status === 'solved'
    ? {
        kind: 'solved',
        sign: modeOf(settings).boards.tally(board, settings),
        words: t('club.inTries', { n: board.tries }),
      }
    : { kind: 'missed', sign: '×', words: t('club.missed') };
}

/** A day that has been played opens how it went, and is not dealt again. */
export function Calendar({ settings, play }: { settings: Settings; play(date: string): void }) {
  const lastDate = addDays(dateIn(undefined, serverNow()), -1);
  const [month, setMonth] = useState(lastDate.slice(0, 7));
  const dailies = useStore(seenDailies);
  const style = { year: 'numeric', month: 'long', timeZone: 'UTC' } as const;
  const title = new Date(`${month}-01T00:00Z`).toLocaleDateString(language.value, style);
  const step = (months: number) => () => setMonth(addMonths(month, months));
  return (
    <>
      <div class="calendar-head">
        {`${month}-01` > FIRST_DATE && (
          <IconButton icon="previous" label={t('today.earlier')} onClick={step(-1)} />
        )}
        <h3 aria-live="polite">{title}</h3>
        {!lastDate.startsWith(month) && (
          <IconButton icon="next" label={t('today.later')} onClick={step(1)} />
        )}
      </div>
      <div class="calendar">
        {[0, 1, 2, 3, 4, 5, 6].map((day) => (
          <span key={day} aria-hidden="true">
            {formatWeekday(addDays(A_SUNDAY, day))}
          </span>
        ))}
        {datesIn(month).map((date) => {
          const seen = dailies[dailyKey(settings, date)];
          const mark = seen && markOf(seen, settings);
          return (
            <button
              key={date}
              type="button"
              class={mark?.kind}
              data-sign={mark?.sign}
              style={{ '--column': columnOf(date) }}
              disabled={date > lastDate || date < FIRST_DATE}
              aria-label={[formatDate(date), mark?.words].filter(Boolean).join(': ')}
              onClick={() => play(date)}
            >
              {Number(date.slice(8))}
            </button>
          );
        })}
      </div>
      <p class="hint">{t('today.pastHint')}</p>
    </>
  );
}
