import { messageOf, RequestFailure } from '../../../connection/http';
import type { RoomConnection } from '../../../connection/roomConnection';
import { t } from '../../../i18n/texts';
import { loadAndMoveLists } from '../../../teach/browserLists';
import { listNamed, newId, saveList } from '../../../teach/library';
import { useLoaded } from '../../../ui/hooks';
import { WaitingDots } from '../../../ui/Notice';
import { Problem } from '../../../ui/Problem';
import type { WordRoom } from '../state';
import { ListEditor } from './ListEditor';
import { fromWords } from './source';
import { fetchWords, putWords, type WordList } from './wordList';

interface RoomListEditorProps {
  room: WordRoom;
  connection: RoomConnection;
  close(): void;
}

/** Shows the room's list, or brings one into the room. */
export function RoomListEditor({ room, connection, close }: RoomListEditorProps) {
  const { language } = room.settings;
  const { value: words, error } = useLoaded(async () => {
    await loadAndMoveLists();
    return fetchWords(room.code);
  }, []);

  async function save(list: WordList): Promise<void> {
    if (list.language !== language) {
      const settings = { language: list.language };
      const reply = await connection.send('configure', { settings });
      if (!reply.ok) throw new RequestFailure(400, reply.message);
    }
    await putWords(room.code, list.words);
    if (list.name) await saveList(listNamed(list.name)?.id ?? newId(), list);
    close();
  }

  if (!words && !error) return <WaitingDots />;
  return (
    <>
      <Problem message={Boolean(error) && messageOf(error)} />
      <ListEditor
        initial={words?.length ? fromWords(words, language) : undefined}
        language={language}
        saving={{ label: (n) => t('wordle.list.use', { n }), save, optional: true }}
        offersSaved
      />
    </>
  );
}
