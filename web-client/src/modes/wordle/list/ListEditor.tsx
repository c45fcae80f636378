import { useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { Store, useStore } from '../../../state/store';
import { fetchList, type ListSummary } from '../../../teach/library';
import { useAttempt } from '../../../ui/useAttempt';
import { ListPreview } from './ListPreview';
import { ListSources } from './ListSources';
import type { Saving } from './SaveList';
import { fromFile, fromText, fromWords, type Source } from './source';
import type { ListedWord } from './wordList';
import './editor.css';

/** Pasted text that has not become a list. It outlasts a dialog that is closed by accident. */
const unsaved = new Store('');

interface ListEditorProps {
  /** The list to start from, if there is one. */
  initial?: Source;
  language: string;
  saving: Saving;
  offersSaved?: boolean;
}

/** Takes a list from wherever its author has it, through a preview, to `saving`. */
export function ListEditor({ initial, language, saving, offersSaved }: ListEditorProps) {
  const [source, setSource] = useState(initial);
  const pasted = useStore(unsaved);
  const { attempt, problem, setProblem } = useAttempt();
  const readSaved = async ({ id, language }: ListSummary) =>
    setSource(fromWords((await fetchList<ListedWord>(id)).words, language));
  if (source) {
    return (
      <ListPreview
        source={source}
        language={language}
        saving={{ ...saving, save: (list) => saving.save(list).then(() => unsaved.set('')) }}
        replace={setSource}
        edit={(text) => {
          unsaved.set(text);
          setProblem(undefined);
          setSource(undefined);
        }}
      />
    );
  }
  return (
    <ListSources
      pasted={pasted}
      problem={problem}
      onPaste={(typed) => unsaved.set(typed)}
      readPasted={() =>
        pasted.trim() ? setSource(fromText(pasted)) : setProblem(t('wordle.list.nothingPasted'))
      }
      readFile={(file) => attempt(async () => setSource(await fromFile(file)))}
      readSaved={offersSaved ? (list) => attempt(() => readSaved(list)) : undefined}
    />
  );
}
