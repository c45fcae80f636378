import { useId } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { useStore } from '../../../state/store';
import { FoundLists, RowButton } from '../../../teach/FoundLists';
import { type ListSummary, savedLists } from '../../../teach/library';
import { Button } from '../../../ui/Button';
import { Problem } from '../../../ui/Problem';

function SavedLists({ choose }: { choose(list: ListSummary): void }) {
  if (useStore(savedLists).length === 0) return null;
  return (
    <section class="stack tight saved-lists" aria-label={t('wordle.list.saved')}>
      <h3>{t('wordle.list.saved')}</h3>
      <FoundLists
        row={(list) => (
          <RowButton
            name={list.name}
            detail={t('wordle.list.size', { n: list.size })}
            onClick={() => choose(list)}
          />
        )}
      />
    </section>
  );
}

interface ListSourcesProps {
  pasted: string;
  problem?: string;
  onPaste(pasted: string): void;
  readPasted(): void;
  readFile(file: File): void;
  /** Absent where the saved lists are in sight already. */
  readSaved?(list: ListSummary): void;
}

/** The three ways to bring a list: a saved one, pasted text, or a file. */
export function ListSources(props: ListSourcesProps) {
  const id = useId();
  return (
    <>
      {props.readSaved && <SavedLists choose={props.readSaved} />}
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
