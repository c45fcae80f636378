import { useId, useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { RosterEditor } from '../room/roster/RosterEditor';
import { PrintSlips } from '../room/roster/Slips';
import { useStore } from '../state/store';
import { Button } from '../ui/Button';
import { ConfirmButton, Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { useAttempt } from '../ui/useAttempt';
import { RowButton } from './FoundLists';
import { deleteClass, LONGEST_NAME, newId, saveClass, savedClasses } from './library';

/** A new class is saved with its first pupils. */
function ClassDialog({ id, close }: { id: string; close(): void }) {
  const classes = useStore(savedClasses);
  const saved = classes.find((one) => one.id === id);
  const [name, setName] = useState(
    saved?.name ?? t('teach.classNumber', { n: classes.length + 1 }),
  );
  const { attempt, problem } = useAttempt();
  const field = useId();
  const rename = (event: Event) => {
    event.preventDefault();
    if (saved && name !== saved.name) void attempt(() => saveClass(id, name, saved.pupils));
  };
  return (
    <Dialog title={saved?.name ?? t('teach.addClass')} onClose={close}>
      <form class="stack tight class-name" onSubmit={rename}>
        <label for={field}>{t('teach.className')}</label>
        <input
          id={field}
          type="text"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        {saved && name.trim() !== saved.name && <Button>{t('teach.rename')}</Button>}
        <Problem message={problem} />
      </form>
      <RosterEditor pupils={saved?.pupils ?? []} onSave={(pupils) => saveClass(id, name, pupils)} />
      {saved && (
        <>
          <p class="hint">{t('teach.changesReach')}</p>
          <div class="row fill">
            <PrintSlips title={saved.name} pupils={saved.pupils} />
            <ConfirmButton
              label={t('teach.deleteClass')}
              question={t('teach.deleteClassQuestion', { name: saved.name })}
              onConfirm={() => attempt(() => deleteClass(id).then(close))}
            />
          </div>
        </>
      )}
    </Dialog>
  );
}

export function ClassesCard() {
  const classes = useStore(savedClasses);
  const [open, setOpen] = useState<string>();
  return (
    <section class="card stack tight" aria-label={t('teach.classes')}>
      <div class="row spread">
        <h2>{t('teach.classes')}</h2>
        <Button kind="quiet" icon="plus" onClick={() => setOpen(newId())}>
          {t('teach.addClass')}
        </Button>
      </div>
      {classes.length === 0 ? (
        <p class="hint">{t('teach.noClasses')}</p>
      ) : (
        <ul class="teach-rows class-rows">
          {classes.map(({ id, name, pupils }) => (
            <li key={id}>
              <RowButton
                name={name}
                detail={t('teach.pupils', { n: pupils.length })}
                onClick={() => setOpen(id)}
              />
            </li>
          ))}
        </ul>
      )}
      {open && <ClassDialog id={open} close={() => setOpen(undefined)} />}
    </section>
  );
}
