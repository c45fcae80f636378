import { formatDuration } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { Select } from '../../ui/fields';
import type { FieldsProps } from '../props';
import { Fields as WordFields } from '../wordle/Fields';
import type { BattleState } from './state';

const LIFE_SECONDS = [30, 45, 60, 90, 120, 180, 300];

export function Fields(props: FieldsProps<BattleState>) {
  return (
    <>
      <WordFields {...props} sources={['random', 'list']} />
      <Select
        label={t('battle.life')}
        value={props.settings.lifeSeconds}
        values={LIFE_SECONDS}
        format={formatDuration}
        onChange={(lifeSeconds) => props.change({ lifeSeconds })}
      />
    </>
  );
}
