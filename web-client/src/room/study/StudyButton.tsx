import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { DialogButton } from '../../ui/Dialog';
import type { View } from '../view';
import { Cards } from './Cards';

/** For a seated pupil whose teacher lets them read the list. */
export function StudyButton({ view: { room, me } }: { view: View }) {
  const { vocabulary } = modeOf(room.settings);
  if (!me || !room.settings.study || !vocabulary?.playsList(room.settings)) return null;
  return (
    <DialogButton icon="list" label={t('study.title')}>
      <Cards load={() => vocabulary.fetchList(room.code)} />
    </DialogButton>
  );
}
