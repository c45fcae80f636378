import { useId, useState } from 'preact/hooks';
import type { RoomConnection } from '../../../connection/roomConnection';
import { t } from '../../../i18n/texts';
import { withoutErrorMarker } from '../../../protocol/messages';
import { Store, useStore } from '../../../state/store';
import { Button } from '../../../ui/Button';
import { Problem } from '../../../ui/Problem';
import { Row } from '../board/Row';
import { useHangul } from '../korean/useHangul';
import { likelyTiles } from '../language/letters';
import { languageName } from '../language/names';
import type { WordSettings } from '../state';
import { outlineOf } from './outline';

const LONGEST_HINT = 200;
const MOST_TILES = 20;
const EMPTY = { word: '', hint: '' };

/** Outside the form, so that a round that starts in the middle of typing doesn't wipe it. */
const draft = new Store(EMPTY);

/** The word as the others will have to fill it in. */
function TilePreview({ word, settings }: { word: string; settings: WordSettings }) {
  const { language, accents } = settings;
  const korean = /\p{Script=Hangul}/u.test(word);
  const hangul = useHangul(korean);
  const { tiles, ...outline } = outlineOf(word, (piece) =>
    korean ? (hangul?.split(piece) ?? '') : likelyTiles(piece, language, accents),
  );
  const rule = t('wordle.friend.wordRule', { language: languageName(language) });
  // The server takes no digits, and of brackets and slashes it plays only a part.
  if (!tiles || /[\d([/]/.test(word)) return <p class="hint">{rule}</p>;
  const fits = tiles.length <= MOST_TILES;
  return (
    <div class="tile-preview">
      {fits && (
        <Row length={tiles.length} puzzle={{ ...outline, language }} draft={{ letters: tiles }} />
      )}
      <span class={fits ? 'hint' : 'problem'}>
        {fits
          ? t('wordle.friend.tiles', { n: tiles.length })
          : `${t('wordle.friend.tiles', { n: tiles.length })}. ${rule}`}
      </span>
    </div>
  );
}

interface WordFormProps {
  connection: RoomConnection;
  settings: WordSettings;
  onSet(): void;
  /** Given when a word is waiting already. */
  onCancel?(): void;
}

export function WordForm({ connection, settings, onSet, onCancel }: WordFormProps) {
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
      <TilePreview word={word.trim()} settings={settings} />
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
