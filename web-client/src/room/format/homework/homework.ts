import { joinFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { modeOf } from '../../../modes/catalogue';
import { challenge } from '../challenge/challenge';
import { isHomework, type RoomFormat } from '../format';

/** A challenge in which only the owner sees other people. It has pages of its own. */
export const homework: RoomFormat = {
  ...challenge,
  matches: isHomework,
  title: () => t('homework.name'),
  // On a shared tablet, it must be plain whose board this is.
  headline({ me }, round) {
    const of = modeOf(round.settings).vocabulary?.size(round) ?? 1;
    const n = Math.min(of, (me?.board?.past?.length ?? 0) + 1);
    return joinFacts([`${n}/${of}`, me?.name]);
  },
  name: () => t('homework.name'),
  description: () => t('homework.description'),
  homeCard: undefined,
};
