import { formatDuration } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { FieldsProps } from '../../modes/props';
import { audienceOf } from '../../protocol/room';
import { Select, Switch } from '../../ui/fields';
import { suitsMode } from '../settings/changeOfMode';
import { seated, type View } from '../view';

const VOTE_SECONDS = [3, 5, 10, 15, 20, 30, 45, 60, 120];

/** The audience either plays or sees every move, so only one of its settings applies. */
export function AudienceFields({ view, settings, offers, change }: FieldsProps & { view: View }) {
  if (audienceOf(seated(view)))
    return (
      <Select
        label={t('audience.voteSeconds')}
        value={settings.voteSeconds}
        values={VOTE_SECONDS}
        format={formatDuration}
        onChange={(voteSeconds) => change({ voteSeconds })}
      />
    );
  if (!offers('audienceSees') || !suitsMode(settings, 'audienceSees', 'moves')) return null;
  return (
    <Switch
      label={t('audience.letters')}
      hint={t('audience.lettersHint')}
      value={settings.audienceSees === 'moves'}
      onChange={(on) => change({ audienceSees: on ? 'moves' : 'rivals' })}
    />
  );
}
