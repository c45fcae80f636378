import { useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import type { Teaching } from '../modes/game';
import { useStore } from '../state/store';
import { Button } from '../ui/Button';
import { ConfirmButton, Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import { FoundLists, RowButton } from './FoundLists';
import { deleteList, type ListSummary, savedLists } from './library';
import { SetHomework } from './SetHomework';
import { StartLesson } from './StartLesson';

type Task =
  | { kind: 'edit'; list?: ListSummary }
  | { kind: 'lesson' | 'homework'; list: ListSummary };

function DeleteList({ list, close }: { list: ListSummary; close(): void }) {
  const { attempt, problem } = useAttempt();
  return (
    <>
      <ConfirmButton
        label={t('teach.deleteList')}
        question={t('teach.deleteListQuestion', { name: list.name })}
        onConfirm={() => attempt(() => deleteList(list.id).then(close))}
      />
      <Problem message={problem} />
    </>
  );
}

export function ListsCard({ teaching, onOpened }: { teaching: Teaching; onOpened(): void }) {
  const [task, setTask] = useState<Task>();
  const empty = useStore(savedLists).length === 0;
  const close = () => setTask(undefined);
  const row = (list: ListSummary) => (
    <>
      <RowButton
        name={list.name}
        detail={teaching.describe(list)}
        onClick={() => setTask({ kind: 'edit', list })}
      />
      <div class="row">
        <Button icon="play" onClick={() => setTask({ kind: 'lesson', list })}>
          {t('teach.lesson')}
        </Button>
        <Button icon="calendar" onClick={() => setTask({ kind: 'homework', list })}>
          {t('homework.name')}
        </Button>
      </div>
    </>
  );
  return (
    <section class="card stack tight" aria-label={t('teach.lists')}>
      <div class="row spread">
        <h2>{t('teach.lists')}</h2>
        <Button
          kind={empty ? 'primary' : 'quiet'}
          icon="plus"
          onClick={() => setTask({ kind: 'edit' })}
        >
          {t('teach.addList')}
        </Button>
      </div>
      {empty && <p class="hint">{t('teach.noLists')}</p>}
      <FoundLists row={row} />
      {task?.kind === 'edit' && (
        <Dialog title={task.list?.name ?? t('teach.addList')} onClose={close}>
          <teaching.Editor
            list={task.list}
            close={close}
            tools={task.list && <DeleteList list={task.list} close={close} />}
          />
        </Dialog>
      )}
      {task?.kind === 'lesson' && (
        <Dialog title={t('teach.lesson')} onClose={close}>
          <StartLesson list={task.list} />
        </Dialog>
      )}
      {task?.kind === 'homework' && (
        <Dialog title={t('homework.name')} onClose={close}>
          <SetHomework list={task.list} teaching={teaching} onOpened={onOpened} />
        </Dialog>
      )}
    </section>
  );
}
