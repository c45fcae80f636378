import { t } from '../../i18n/texts';
import { Avatar } from '../../ui/avatar/Avatar';
import { SampleTry } from '../wordle/Illustration';
import './picture.css';

/** One player solves a word, and the other's clock pays for it. */
export function Picture() {
  return (
    <div class="pace-picture battle-picture">
      <div class="sample-board">
        <Avatar look={0} mood="glad" />
        <SampleTry n={2} />
        <b>{t('battle.gain', { n: 10 })}</b>
      </div>
      <div class="sample-board">
        <Avatar look={2} mood="hurt" />
        <SampleTry n={0} />
        <b>{t('battle.loss', { n: 15 })}</b>
      </div>
    </div>
  );
}
