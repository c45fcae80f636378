import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../connection/http';
import { t } from '../../../i18n/texts';
import { Store, useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { WaitingDots } from '../../../ui/Notice';
import { Problem } from '../../../ui/Problem';
import type { WordRoom } from '../state';
import { ListReport } from './ListReport';
import { ListSources } from './ListSources';
import { SaveList } from './SaveList';
import type { SavedList } from './savedLists';
import {
  asTable,
  fetchWords,
  MOST_BYTES,
  putWords,
  type Reading,
  type SecondColumn,
} from './wordList';
import './editor.css';

/** Where a list came from. */
interface Source {
  content: Blob;
  /** The same content, if it was pasted. */
  pasted?: string;
  title?: string;
}

interface Shown {
  reading: Reading;
  source?: Source;
}

/** Pasted text that has not become a list. It outlasts a dialog that is closed by accident. */
const unread = new Store('');

/** Brings a list into the room, and shows what became of it. */
export function ListEditor({ room, close }: { room: WordRoom; close(): void }) {
  const [shown, setShown] = useState<Shown>();
  const [loading, setLoading] = useState(Boolean(room.words?.listSize));
  const pasted = useStore(unread);
  const [problem, setProblem] = useState<string>();
  const busy = useRef(false);
  const [unconfirmed, setUnconfirmed] = useState<SecondColumn[]>([]);
  const rereading = useRef(Promise.resolve());

  async function show(load: () => Promise<Shown>): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setProblem(undefined);
    try {
      const next = await load();
      if (next.source?.pasted === unread.value) unread.set('');
      setShown(next);
    } catch (error) {
      setProblem(messageOf(error));
    }
    busy.current = false;
    setLoading(false);
  }

  async function read(source: Source, second?: SecondColumn): Promise<void> {
    if (source.content.size > MOST_BYTES) setProblem(t('wordle.list.tooLarge'));
    else
      await show(async () => ({
        source,
        reading: await putWords(room.code, source.content, second),
      }));
  }

  /** A choice shows before it is confirmed, and waits for the one before it. */
  function reread(source: Source, second: SecondColumn): void {
    setUnconfirmed((all) => [...all, second]);
    rereading.current = rereading.current.then(async () => {
      await read(source, second);
      setUnconfirmed((all) => all.slice(1));
    });
  }

  function readPasted(): void {
    if (pasted.trim()) void read({ content: new Blob([pasted]), pasted });
    else setProblem(t('wordle.list.nothingPasted'));
  }

  function readSaved(list: SavedList): void {
    void show(async () => {
      const reading = await putWords(room.code, new Blob([asTable(list.words)]), 'meanings');
      const skipped = reading.skipped.filter(({ line }) => line > 1);
      return { reading: { words: reading.words, skipped } };
    });
  }

  useEffect(() => {
    if (loading)
      void show(async () => ({ reading: { words: await fetchWords(room.code), skipped: [] } }));
  }, []);

  if (loading) return <WaitingDots />;
  if (!shown) {
    return (
      <ListSources
        pasted={pasted}
        problem={problem}
        onPaste={(typed) => unread.set(typed)}
        readPasted={readPasted}
        readFile={(file) => read({ content: file, title: file.name.replace(/\.\w+$/, '') })}
        readSaved={readSaved}
      />
    );
  }
  const { reading, source } = shown;
  const startOver = (from: string) => () => {
    unread.set(from);
    setProblem(undefined);
    setShown(undefined);
  };
  // The list's suggested name is its heading, but not a row of column names.
  const heading = reading.skipped.find(
    ({ reason, text }) => reason === 'title' && !/[\t,;]/.test(text),
  );
  return (
    <>
      <ListReport
        reading={{ ...reading, second: unconfirmed[unconfirmed.length - 1] ?? reading.second }}
        reread={(second) => source && reread(source, second)}
      />
      <Problem message={problem} />
      <div class="row fill">
        <Button onClick={startOver(source?.pasted ?? asTable(reading.words))}>
          {t('wordle.list.edit')}
        </Button>
        <Button onClick={startOver('')}>{t('wordle.list.another')}</Button>
      </div>
      <SaveList words={reading.words} title={source?.title ?? heading?.text} onDone={close} />
    </>
  );
}
