import { useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { fetchList, listNamed, newId, saveList } from '../../../teach/library';
import { useLoaded } from '../../../ui/hooks';
import { WaitingDots } from '../../../ui/Notice';
import { LoadFailure } from '../../../ui/Problem';
import type { ListEditorProps } from '../../game';
import { ListEditor } from './ListEditor';
import { fromWords } from './source';
import type { ListedWord, WordList } from './wordList';

/** Adds a list to the teacher's saved ones, or changes one of them. */
export function SavedListEditor({ list, tools, close }: ListEditorProps) {
  const [fresh] = useState(newId);
  const { value, error, reload } = useLoaded(
    async () =>
      list ? fromWords((await fetchList<ListedWord>(list.id)).words, list.language) : undefined,
    [],
  );
  async function save(edited: WordList): Promise<void> {
    await saveList(list?.id ?? listNamed(edited.name)?.id ?? fresh, edited);
    close();
  }
  if (error) return <LoadFailure error={error} retry={reload} />;
  if (list && !value) return <WaitingDots />;
  return (
    <ListEditor
      initial={value}
      language={list?.language ?? t('language.ofRooms')}
      saving={{ name: list?.name, label: (n) => t('wordle.list.save', { n }), save, tools }}
    />
  );
}
