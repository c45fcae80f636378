import type { ComponentType } from 'preact';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { FieldsProps } from '../../modes/props';
import { SEATINGS } from '../../protocol/vocabulary';
import { Choice, Select, Switch } from '../../ui/fields';
import { AudienceFields } from '../audience/AudienceFields';
import type { View } from '../view';
import type { Purpose } from './purpose';

type RoomField = ComponentType<FieldsProps & { view: View }>;

function Seating({ settings, change }: FieldsProps) {
  return (
    <Choice
      label={t('settings.seating')}
      value={settings.seating}
      options={SEATINGS.map((seating) => [seating, t(`settings.seatings.${seating}`)])}
      onChange={(seating) => change({ seating })}
    />
  );
}

function Teams({ settings, offers, change }: FieldsProps) {
  if (!offers('teams')) return null;
  return (
    <Select
      label={t('teams.teams')}
      hint={settings.teams > 0 ? t('teams.teamsHint') : undefined}
      value={settings.teams}
      values={[0, 2, 3, 4, 5, 6]}
      format={(teams) => (teams ? t('teams.count', { n: teams }) : t('teams.noTeams'))}
      onChange={(teams) => change({ teams })}
    />
  );
}

function Study({ settings, change }: FieldsProps) {
  if (!modeOf(settings).vocabulary?.playsList(settings)) return null;
  return (
    <Switch
      label={t('study.allowed')}
      hint={t('study.allowedHint')}
      value={settings.study}
      onChange={(study) => change({ study })}
    />
  );
}

function Filter({ settings, change }: FieldsProps) {
  return (
    <Switch
      label={t('settings.familyFriendly')}
      hint={t('settings.familyFriendlyHint')}
      value={settings.familyFriendly}
      onChange={(familyFriendly) => change({ familyFriendly })}
    />
  );
}

/** Strangers come to a listed room, so listing it turns the filter on. */
function Listed({ settings, change }: FieldsProps) {
  return (
    <Switch
      label={t('settings.listed')}
      hint={t('settings.listedHint')}
      value={settings.listed}
      onChange={(listed) => change(listed ? { listed, familyFriendly: true } : { listed })}
    />
  );
}

const ALL: RoomField[] = [Seating, Teams, Study, AudienceFields, Listed, Filter];
const FEATURED: Record<Purpose, RoomField[]> = {
  friends: [Seating],
  class: [Teams, Study, Filter],
  stream: [Seating, AudienceFields, Listed],
};

/** The settings about who plays and watches: those that matter for the purpose, or else the rest. */
export function RoomFields({
  purpose,
  featured,
  ...fields
}: FieldsProps & { view: View; purpose: Purpose; featured: boolean }) {
  return (
    <>
      {ALL.map(
        (Field, index) =>
          FEATURED[purpose].includes(Field) === featured && <Field key={index} {...fields} />,
      )}
    </>
  );
}
