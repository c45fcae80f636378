import { t } from '../i18n/texts';
import { useStore } from '../state/store';
import { Button } from '../ui/Button';
import { navigate } from '../ui/navigation';
import { Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import { openLesson } from './lessons';
import { type ListSummary, savedClasses } from './library';

/** Asks for the class, and opens the lobby of a new room. */
export function StartLesson({ list }: { list: ListSummary }) {
  const classes = useStore(savedClasses);
  const { attempt, problem } = useAttempt();
  const open = (classId?: string) => () =>
    attempt(async () => navigate(`r/${await openLesson(list.id, classId)}`));
  return (
    <>
      <p>{t('teach.whoPlays', { name: list.name })}</p>
      <div class="row fill">
        {classes.map(({ id, name }) => (
          <Button key={id} kind="primary" onClick={open(id)}>
            <bdi translate={false}>{name}</bdi>
          </Button>
        ))}
      </div>
      <Button kind={classes.length > 0 ? 'plain' : 'primary'} onClick={open()}>
        {t('teach.anyone')}
      </Button>
      <p class="hint">{t('teach.anyoneHint')}</p>
      <Problem message={problem} />
    </>
  );
}
