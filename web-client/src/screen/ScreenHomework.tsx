import { t } from '../i18n/texts';
import type { Counts, Room } from '../protocol/room';
import { HomeworkHeading } from '../room/format/homework/HomeworkHeading';
import { RoomAddress } from '../room/lobby/Invite';
import './screenLobby.css';

interface ScreenHomeworkProps {
  room: Room;
  counts: Counts;
  codeHidden: boolean;
}

/** How to get in, and the class in numbers. The screen is sent no name, word or mark to show. */
export function ScreenHomework({ room, counts, codeHidden }: ScreenHomeworkProps) {
  const { pupils, started, done } = counts;
  const over = room.round?.state === 'over';
  const figures = [
    [t('homework.done'), done],
    [t('homework.working'), started - done],
    [t('homework.notStarted'), pupils - started],
  ] as const;

  return (
    <main class="screen-lobby">
      <div class="screen-welcome">
        <HomeworkHeading room={room} />
        {!codeHidden && !over && (
          <section class="card">
            <h2>{t('screen.scanToPlay')}</h2>
            <RoomAddress code={room.code} />
          </section>
        )}
      </div>
      <div class="screen-arrivals screen-counts">
        {over ? (
          <p>{t('homework.countsEnded', counts)}</p>
        ) : (
          figures.map(([label, count]) => (
            <p key={label}>
              <b>{count}</b> {label}
            </p>
          ))
        )}
      </div>
    </main>
  );
}
