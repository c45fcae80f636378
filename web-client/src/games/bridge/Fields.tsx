import { t } from '../../i18n/texts';
import { Select } from '../../ui/fields';
import type { FieldsProps } from '../game';
import { LONGEST, SHORTEST } from './walk';

declare module '../../protocol/room' {
  interface Settings {
    bridgeLength: number;
    lives: number;
  }
}

const LENGTHS = Array.from({ length: LONGEST - SHORTEST + 1 }, (_, index) => index + SHORTEST);
const LIVES = [1, 2, 3, 4, 5];

export function Fields({ settings, change }: FieldsProps) {
  return (
    <>
      <Select
        label={t('bridge.length')}
        value={settings.bridgeLength}
        values={LENGTHS}
        format={(n) => t('bridge.steps', { n })}
        onChange={(bridgeLength) => change({ bridgeLength })}
      />
      {settings.pace === 'survival' && (
        <Select
          label={t('survival.livesSetting')}
          value={settings.lives}
          values={LIVES}
          format={String}
          onChange={(lives) => change({ lives })}
        />
      )}
    </>
  );
}
