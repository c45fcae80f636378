import { t } from '../../i18n/texts';
import { TileHelp } from '../wordle/Help';
import type { WordRound, WordSettings } from '../wordle/state';

export function Help(props: { settings: WordSettings; round?: WordRound }) {
  return (
    <>
      <p>{t('chat.scoring')}</p>
      <TileHelp {...props} />
    </>
  );
}
