import { t } from '../../i18n/texts';
import { modeName } from '../../modes/catalogue';
import type { Mode } from '../../modes/mode';
import { Explanation } from './Explanation';

/** Between two rounds: the mode of the next, explained. */
export function UpNext({ mode, name = modeName(mode) }: { mode: Mode; name?: string }) {
  return (
    <div class="up-next">
      <h2>{t('results.upNext', { game: name })}</h2>
      <Explanation intro={mode.intro} />
    </div>
  );
}
