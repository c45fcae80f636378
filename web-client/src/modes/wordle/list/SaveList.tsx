import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { LONGEST_NAME, listNamed, unusedName } from '../../../teach/library';
import { Button } from '../../../ui/Button';
import { Problem } from '../../../ui/Problem';
import { useAttempt } from '../../../ui/useAttempt';
import type { WordList } from './wordList';

/** What becomes of a list once its author agrees with the preview. */
export interface Saving {
  /** Of the saved list that is being changed. */
  name?: string;
  /** Further buttons for that list. */
  tools?: ComponentChildren;
  /** Whether the list may go without a name, and so not be saved. */
  optional?: boolean;
  label(count: number): string;
  /** The name is empty if the author has cleared it. */
  save(list: WordList): Promise<void>;
}

interface SaveListProps {
  saving: Saving;
  /** What to call a new list. */
  title: string;
  count: number;
  /** What has to be settled first. */
  obstacle?: string;
  list(): Promise<Omit<WordList, 'name'>>;
}

export function SaveList({ saving, title, count, obstacle, list }: SaveListProps) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [pressed, setPressed] = useState(false);
  const { attempt, problem } = useAttempt();
  const shown = typed ?? saving.name ?? (title && unusedName(title));
  const name = shown.trim();
  const blocked = obstacle || (count === 0 && t('wordle.list.noneTicked'));
  return (
    <form
      class="stack tight list-save"
      onSubmit={(event) => {
        event.preventDefault();
        setPressed(true);
        if (!blocked) void attempt(async () => saving.save({ name, ...(await list()) }));
      }}
    >
      <label for={id}>{t('wordle.list.name')}</label>
      <div class="inline-form">
        <input
          id={id}
          type="text"
          maxLength={LONGEST_NAME}
          placeholder={saving.optional ? t('wordle.list.notSaved') : undefined}
          value={shown}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button kind="primary">{saving.label(count)}</Button>
      </div>
      {!saving.name && typed !== undefined && listNamed(name) && (
        <p class="hint">{t('wordle.list.replaces')}</p>
      )}
      <Problem message={(pressed && blocked) || problem} />
    </form>
  );
}
