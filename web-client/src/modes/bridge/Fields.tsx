import { t } from '../../i18n/texts';
import { Select } from '../../ui/fields';
import type { FieldsProps } from '../props';
import type { BridgeState } from './state';
import { LONGEST, SHORTEST } from './walk';

const LENGTHS = Array.from({ length: LONGEST - SHORTEST + 1 }, (_, index) => index + SHORTEST);

export function Fields({ settings, change }: FieldsProps<BridgeState>) {
  return (
    <Select
      label={t('bridge.length')}
      value={settings.bridgeLength}
      values={LENGTHS}
      format={(n) => t('bridge.steps', { n })}
      onChange={(bridgeLength) => change({ bridgeLength })}
    />
  );
}
