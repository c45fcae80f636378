import { useId, useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { Button } from '../../../ui/Button';
import { Problem } from '../../../ui/Problem';
import {
  hasSameWords,
  LONGEST_NAME,
  MOST_LISTS,
  nameFor,
  savedLists,
  saveList,
} from './savedLists';
import type { ListedWord } from './wordList';

interface SaveListProps {
  words: ListedWord[];
  /** The file's name, or the heading above the words. */
  title?: string;
  onDone(): void;
}

/** The room has the list already. This keeps it for other rooms, unless the name is cleared. */
export function SaveList({ words, title, onDone }: SaveListProps) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [full, setFull] = useState(false);
  const shown = typed ?? nameFor(words, title);
  const name = shown.trim();
  const namesake = savedLists().find((list) => list.name === name);
  const unsaved = name !== '' && !(namesake && hasSameWords(namesake, words));
  return (
    <form
      class="stack tight list-save"
      onSubmit={(event) => {
        event.preventDefault();
        if (!unsaved || saveList({ name, words })) onDone();
        else setFull(true);
      }}
    >
      <label for={id}>{t('wordle.list.name')}</label>
      <div class="inline-form">
        <input
          id={id}
          type="text"
          maxLength={LONGEST_NAME}
          value={shown}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button kind="primary">{unsaved ? t('wordle.list.save') : t('wordle.list.done')}</Button>
      </div>
      {unsaved && namesake && <p class="hint">{t('wordle.list.replaces')}</p>}
      <Problem message={full && t('wordle.list.full', { most: MOST_LISTS })} />
    </form>
  );
}
