import { useId, useState } from 'preact/hooks';
import type { RoomConnection } from '../../../connection/roomConnection';
import { t } from '../../../i18n/texts';
import { withoutErrorMarker } from '../../../protocol/messages';
import { Store, useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { Problem } from '../../../ui/Problem';
import { Row } from '../board/Row';
import { useHangul } from '../korean/useHangul';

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
  if (!tiles || !/^([a-z]+|[ㄱ-ㅣ]+)$/.test(tiles))
    return <p class="hint">{t('wordle.friend.wordRule')}</p>;
  const fits = tiles.length <= MOST_TILES;
  return (
    <div class="tile-preview">
      {fits && <Row length={tiles.length} draft={{ letters: tiles }} />}
      <span class={fits ? 'hint' : 'problem'}>
        {fits
          ? t('wordle.friend.tiles', { n: tiles.length })
          : `${t('wordle.friend.tiles', { n: tiles.length })}. ${t('wordle.friend.wordRule')}`}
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
    if (!fields.word) return setProblem(t('wordle.friend.needsWord'));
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
      <label for={`${id}-word`}>{t('wordle.friend.word')}</label>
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
      <label for={`${id}-hint`}>{t('wordle.friend.hint')}</label>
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
        {onCancel && <Button onClick={onCancel}>{t('wordle.friend.keep')}</Button>}
        <Button kind="primary">{t('wordle.friend.send')}</Button>
      </div>
    </form>
  );
}
