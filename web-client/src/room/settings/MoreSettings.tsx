import { formatDuration, formatZone, zonesByName } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { FieldsProps } from '../../modes/props';
import { RANKINGS, VISIBILITIES } from '../../protocol/vocabulary';
import { Choice, Select } from '../../ui/fields';
import { suitsMode } from './changeOfMode';

const CLOCKS = {
  turnSeconds: [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 300],
  finishSeconds: [0, 15, 30, 60, 120, 300, 600],
  roundSeconds: [0, 60, 120, 180, 300, 600, 1800, 3600],
  countdownSeconds: [0, 3, 5, 10],
  pauseSeconds: [5, 10, 20, 30, 60, 120],
};
const SEATS = [1, 2, 3, 4, 6, 8, 12, 20, 30, 50, 100];

const ALWAYS_USED = ['roundSeconds', 'countdownSeconds', 'pauseSeconds'] as const;

export function MoreSettings({ settings, offers, change, taken }: FieldsProps & { taken: number }) {
  const { uses } = modeOf(settings).pace;
  const clocks = [...uses.filter((name) => name !== 'rankBy'), ...ALWAYS_USED];
  return (
    <>
      {offers('rivalsSee') && (
        <Choice
          label={t('settings.rivalsSee')}
          value={settings.rivalsSee}
          options={VISIBILITIES.filter((each) => suitsMode(settings, 'rivalsSee', each)).map(
            (visibility) => [visibility, t(`settings.visibility.${visibility}`)],
          )}
          onChange={(rivalsSee) => change({ rivalsSee })}
        />
      )}
      {offers('rankBy') && uses.includes('rankBy') && (
        <Choice
          label={t('settings.rankBy')}
          value={settings.rankBy}
          options={RANKINGS.map((ranking) => [ranking, t(`settings.ranking.${ranking}`)])}
          onChange={(rankBy) => change({ rankBy })}
        />
      )}
      {clocks.filter(offers).map((clock) => (
        <Select
          key={clock}
          label={t(`settings.clock.${clock}`)}
          value={settings[clock]}
          values={CLOCKS[clock]}
          format={(seconds) => (seconds ? formatDuration(seconds) : t('ui.off'))}
          onChange={(seconds) => change({ [clock]: seconds })}
        />
      ))}
      <Select
        label={t('settings.maxPlayers')}
        value={settings.maxPlayers}
        values={SEATS.filter((seats) => seats >= taken)}
        format={String}
        onChange={(maxPlayers) => change({ maxPlayers })}
      />
      {offers('zone') && (
        <Select
          label={t('settings.zone')}
          value={settings.zone}
          values={zonesByName()}
          format={formatZone}
          onChange={(zone) => change({ zone })}
        />
      )}
    </>
  );
}
