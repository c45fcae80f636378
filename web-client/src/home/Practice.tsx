import { useRef, useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { modes } from '../modes/catalogue';
import type { Mode } from '../modes/mode';
import { LONGEST_NAME } from '../protocol/limits';
import { Explanation, IntroPicture } from '../room/intro/Explanation';
import { hasMet } from '../room/intro/met';
import { openNewRoom } from '../room/visits/newRoom';
import { rememberedName } from '../state/name';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import type { Go } from './Entries';

function tileOf({ game, pace, intro, practice }: Mode) {
  if (!practice) return [];
  const { name, bots, settings } = practice;
  const alone = bots.length === 0;
  const open = () => openNewRoom(game, alone ? 'alone' : bots, { pace: pace.id, ...settings });
  return [{ name: t(name), intro: alone ? game.intro : intro, alone, open }];
}

type Tile = ReturnType<typeof tileOf>[number];

/** Bots have names, so a player without one may give theirs for the standings. */
function FirstGame({ tile, go }: { tile: Tile; go: Go }) {
  const field = useRef<HTMLInputElement>(null);
  const start = (event: Event) => {
    event.preventDefault();
    const name = field.current?.value.trim();
    if (name) rememberedName.write(name);
    go(tile.open);
  };
  return (
    <form class="stack" onSubmit={start}>
      <Explanation intro={tile.intro} />
      {!tile.alone && !rememberedName.read() && (
        <input
          ref={field}
          type="text"
          aria-label={t('home.optionalName')}
          placeholder={t('home.optionalName')}
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          spellcheck={false}
        />
      )}
      <Button kind="primary" icon="play">
        {t('lobby.start')}
      </Button>
    </form>
  );
}

/** Games that start at once. One that is new to the visitor is explained before its clock runs. */
export function Practice({ go }: { go: Go }) {
  const tiles = modes.flatMap(tileOf);
  const [explained, setExplained] = useState<Tile>();
  return (
    <section class="stack tight practice" aria-label={t('home.practice')}>
      <h2>{t('home.practice')}</h2>
      <div>
        {tiles.map((tile) => (
          <button
            key={tile.name}
            type="button"
            class="pick"
            onClick={() => (hasMet(tile.intro) ? go(tile.open) : setExplained(tile))}
          >
            <IntroPicture intro={tile.intro} />
            <b>{tile.name}</b>
          </button>
        ))}
      </div>
      {explained && (
        <Dialog title={explained.name} onClose={() => setExplained(undefined)}>
          <FirstGame tile={explained} go={go} />
        </Dialog>
      )}
    </section>
  );
}
