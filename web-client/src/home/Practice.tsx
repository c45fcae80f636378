import { useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { modes } from '../modes/catalogue';
import type { Mode } from '../modes/mode';
import { Explanation, IntroPicture } from '../room/intro/Explanation';
import { hasMet } from '../room/intro/met';
import { openNewRoom } from '../room/visits/newRoom';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import type { Go } from './Entries';

function tileOf({ game, pace, intro, practice }: Mode) {
  if (!practice) return [];
  const { name, bots, settings } = practice;
  const alone = bots.length === 0;
  const open = () => openNewRoom(game, alone ? 'alone' : bots, { pace: pace.id, ...settings });
  return [{ name: t(name), intro: alone ? game.intro : intro, open }];
}

/** Games that start at once. One that is new to the visitor is explained before its clock runs. */
export function Practice({ go }: { go: Go }) {
  const tiles = modes.flatMap(tileOf);
  const [explained, setExplained] = useState<(typeof tiles)[number]>();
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
          <Explanation intro={explained.intro} />
          <Button kind="primary" icon="play" onClick={() => go(explained.open)}>
            {t('lobby.start')}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
