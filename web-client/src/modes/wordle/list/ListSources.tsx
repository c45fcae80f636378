import { useId, useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { Button, IconButton } from '../../../ui/Button';
import { Problem } from '../../../ui/Problem';
import { deleteList, type SavedList, savedLists, saveList } from './savedLists';

function SavedLists({ choose }: { choose(list: SavedList): void }) {
  const [deleted, setDeleted] = useState<SavedList>();
  const lists = savedLists();
  if (lists.length === 0 && !deleted) return null;
  const remove = (list: SavedList) => {
    deleteList(list.name);
    setDeleted(list);
  };
  const restore = (list: SavedList) => {
    saveList(list);
    setDeleted(undefined);
  };
  return (
    <section class="stack tight" aria-label={t('wordle.list.saved')}>
      <h3>{t('wordle.list.saved')}</h3>
      <ul class="saved-lists">
        {lists.map((list) => (
          <li key={list.name}>
            <Button onClick={() => choose(list)}>
              <bdi class="clipped" translate={false}>
                {list.name}
              </bdi>
              <span class="tag">{t('wordle.list.size', { n: list.words.length })}</span>
            </Button>
            <IconButton
              icon="close"
              label={t('wordle.list.remove', { name: list.name })}
              onClick={() => remove(list)}
            />
          </li>
        ))}
      </ul>
      {deleted && (
        <div class="row spread">
          <p class="hint clipped">{t('wordle.list.removed', { name: deleted.name })}</p>
          <Button kind="quiet" onClick={() => restore(deleted)}>
            {t('wordle.list.undo')}
          </Button>
        </div>
      )}
    </section>
  );
}

interface ListSourcesProps {
  pasted: string;
  problem?: string;
  onPaste(pasted: string): void;
  readPasted(): void;
  readFile(file: File): void;
  readSaved(list: SavedList): void;
}

/** The three ways to bring a list: a saved one, pasted text, or a file. */
export function ListSources(props: ListSourcesProps) {
  const id = useId();
  return (
    <>
      <SavedLists choose={props.readSaved} />
      <div class="stack tight list-paste">
        <label for={id}>{t('wordle.list.paste')}</label>
        <textarea
          id={id}
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="none"
          placeholder={t('wordle.list.example')}
          aria-describedby={`${id}-hint`}
          value={props.pasted}
          onInput={(event) => props.onPaste(event.currentTarget.value)}
        />
        <p id={`${id}-hint`} class="hint">
          {t('wordle.list.pasteHint')}
        </p>
        <Problem message={props.problem} />
      </div>
      <div class="row fill">
        <label class="button plain file-picker">
          {t('wordle.list.file')}
          <input
            type="file"
            class="visually-hidden"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) props.readFile(file);
              // Otherwise picking the same file again, once it is corrected, would do nothing.
              input.value = '';
            }}
          />
        </label>
        <Button kind="primary" onClick={props.readPasted}>
          {t('wordle.list.read')}
        </Button>
      </div>
    </>
  );
}
