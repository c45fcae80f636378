import { useState } from 'preact/hooks';
import { formatMoment, joinFacts } from '../i18n/format';
import { t } from '../i18n/texts';
import { useStore } from '../state/store';
import { Button } from '../ui/Button';
import { Select } from '../ui/fields';
import { useLoaded } from '../ui/hooks';
import { Link, LinkButton } from '../ui/navigation';
import { LoadFailure } from '../ui/Problem';
import { fetchLessons, type Lesson } from './lessons';
import { savedClasses, savedLists } from './library';

const EVERY_CLASS = '';

function statusOf({ room, madeAt }: Lesson): string {
  if (!room.challenge) return joinFacts([t('teach.lesson'), formatMoment(madeAt)]);
  return joinFacts([
    room.endsAt ? t('homework.due', { time: formatMoment(room.endsAt) }) : t('teach.ended'),
    !room.endsAt && t('teach.setAt', { time: formatMoment(madeAt) }),
    room.playing && t('teach.done', { n: room.done }),
  ]);
}

function LessonRow({ lesson }: { lesson: Lesson }) {
  const { room, listId, classId } = lesson;
  const pupils = useStore(savedClasses).find(({ id }) => id === classId);
  const list = useStore(savedLists).find(({ id }) => id === listId);
  // The title can lack the list's name, which may give a word away to pupils.
  const name = list ? joinFacts([pupils?.name, list.name]) : (room.title ?? room.code);
  return (
    <li>
      <Link to={`r/${room.code}`} class="teach-name">
        <b translate={false}>{name}</b> <span class="hint">{statusOf(lesson)}</span>
      </Link>
      {room.round !== undefined && (
        <LinkButton to={`r/${room.code}/report`} icon="chart">
          {t('desk.report')}
        </LinkButton>
      )}
    </li>
  );
}

/** One page of rooms, and below it the next once that is asked for. */
function Lessons({ classId, from }: { classId: string; from: number }) {
  const { value: page, error, reload } = useLoaded(() => fetchLessons(classId, from), []);
  const [more, setMore] = useState(false);
  if (error) return <LoadFailure error={error} retry={reload} />;
  if (!page) return null;
  if (page.rooms.length === 0 && !page.next)
    return from === 0 ? <p class="hint">{t('teach.noRooms')}</p> : null;
  return (
    <>
      <ul class="teach-rows">
        {page.rooms.map((lesson) => (
          <LessonRow key={lesson.room.code} lesson={lesson} />
        ))}
      </ul>
      {page.next &&
        (more || page.rooms.length === 0 ? (
          <Lessons classId={classId} from={page.next} />
        ) : (
          <Button kind="quiet" onClick={() => setMore(true)}>
            {t('teach.earlier')}
          </Button>
        ))}
    </>
  );
}

export function LessonsCard() {
  const classes = useStore(savedClasses);
  const [chosen, setChosen] = useState(EVERY_CLASS);
  const classId = classes.some(({ id }) => id === chosen) ? chosen : EVERY_CLASS;
  return (
    <section class="card stack tight" aria-label={t('teach.rooms')}>
      <h2>{t('teach.rooms')}</h2>
      {classes.length > 1 && (
        <Select<string>
          label={t('report.class')}
          value={classId}
          values={[EVERY_CLASS, ...classes.map(({ id }) => id)]}
          format={(id) => classes.find((one) => one.id === id)?.name ?? t('teach.everyClass')}
          onChange={setChosen}
        />
      )}
      <Lessons key={classId} classId={classId} from={0} />
    </section>
  );
}
