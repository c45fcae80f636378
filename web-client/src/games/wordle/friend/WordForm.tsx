import { useId, useState } from 'preact/hooks';
import type { RoomConnection } from '../../../connection/roomConnection';
import { withoutErrorMarker } from '../../../protocol/messages';
import { Store, useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { Problem } from '../../../ui/Problem';
import { Row } from '../Row';
import { useHangul } from '../useHangul';
import { text } from './text';

const LONGEST_HINT = 200;
const MOST_TILES = 12;
const EMPTY = { word: '', hint: '' };

/** Outside the form, so that a round that starts in the middle of typing doesn't wipe it. */
const draft = new Store(EMPTY);

/** The word as the others will have to fill it in. */
function TilePreview({ word }: { word: string }) {
  const korean = /\p{Script=Hangul}/u.test(word);
  const hangul = useHangul(korean);
  const tiles = korean ? hangul?.split(word) : word.toLowerCase();
  if (!tiles || !/^([a-z]+|[ㄱ-ㅣ]+)$/.test(tiles)) return <p class="hint">{text.wordRule}</p>;
  const fits = tiles.length <= MOST_TILES;
  return (
    <div class="tile-preview">
      {fits && <Row length={tiles.length} draft={{ letters: tiles }} />}
      <span class={fits ? 'hint' : 'problem'}>
        {fits ? text.tiles(tiles.length) : `${text.tiles(tiles.length)}. ${text.wordRule}`}
      </span>
    </div>
  );
}

interface WordFormProps {
  connection: RoomConnection;
  onSet(): void;
  /** Given when a word is waiting already. */
  onCancel?(): void;
}

export function WordForm({ connection, onSet, onCancel }: WordFormProps) {
  const id = useId();
  const { word, hint } = useStore(draft);
  const [problem, setProblem] = useState('');

  async function submit(): Promise<void> {
    const fields = { word: draft.value.word.trim(), hint: draft.value.hint.trim() || undefined };
    if (!fields.word) return setProblem(text.needsWord);
    if (connection.isPending('setWord', fields)) return;
    const reply = await connection.send('setWord', fields);
    if (!reply.ok) return setProblem(withoutErrorMarker(reply.message));
    draft.set(EMPTY);
    onSet();
  }

  const edit = (fields: Partial<typeof EMPTY>) => {
    draft.patch(fields);
    setProblem('');
  };
  return (
    <form
      class="stack tight word-form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <label for={`${id}-word`}>{text.word}</label>
      <input
        id={`${id}-word`}
        type="text"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={word}
        onInput={(event) => edit({ word: event.currentTarget.value })}
      />
      <TilePreview word={word.trim()} />
      <label for={`${id}-hint`}>{text.hint}</label>
      <input
        id={`${id}-hint`}
        type="text"
        autocomplete="off"
        enterkeyhint="done"
        maxLength={LONGEST_HINT}
        value={hint}
        onInput={(event) => edit({ hint: event.currentTarget.value })}
      />
      <Problem message={problem} />
      <div class="row fill">
        {onCancel && <Button onClick={onCancel}>{text.keep}</Button>}
        <Button kind="primary">{text.send}</Button>
      </div>
    </form>
  );
}
