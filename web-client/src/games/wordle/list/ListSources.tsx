import { useId, useState } from 'preact/hooks';
import { Button, IconButton } from '../../../ui/Button';
import { Problem } from '../../../ui/Problem';
import { deleteList, type SavedList, savedLists, saveList } from './savedLists';
import { text } from './text';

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
    <section class="stack tight" aria-label={text.saved}>
      <h3>{text.saved}</h3>
      <ul class="saved-lists">
        {lists.map((list) => (
          <li key={list.name}>
            <Button onClick={() => choose(list)}>
              <bdi class="clipped" translate={false}>
                {list.name}
              </bdi>
              <span class="tag">{text.size(list.words.length)}</span>
            </Button>
            <IconButton icon="close" label={text.remove(list.name)} onClick={() => remove(list)} />
          </li>
        ))}
      </ul>
      {deleted && (
        <div class="row spread">
          <p class="hint clipped">{text.removed(deleted.name)}</p>
          <Button kind="quiet" onClick={() => restore(deleted)}>
            {text.undo}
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
        <label for={id}>{text.paste}</label>
        <textarea
          id={id}
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="none"
          placeholder={text.example}
          aria-describedby={`${id}-hint`}
          value={props.pasted}
          onInput={(event) => props.onPaste(event.currentTarget.value)}
        />
        <p id={`${id}-hint`} class="hint">
          {text.pasteHint}
        </p>
        <Problem message={props.problem} />
      </div>
      <div class="row fill">
        <label class="button plain file-picker">
          {text.file}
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
          {text.read}
        </Button>
      </div>
    </>
  );
}
