import { t } from '../../i18n/texts';
import { Select } from '../../ui/fields';
import { Fields as BridgeFields } from '../bridge/Fields';
import type { FieldsProps } from '../props';
import type { SurvivalState } from './state';

const LIVES = [1, 2, 3, 4, 5];

export function Fields(props: FieldsProps<SurvivalState>) {
  return (
    <>
      <BridgeFields {...props} />
      <Select
        label={t('survival.livesSetting')}
        value={props.settings.lives}
        values={LIVES}
        format={String}
        onChange={(lives) => props.change({ lives })}
      />
    </>
  );
}
