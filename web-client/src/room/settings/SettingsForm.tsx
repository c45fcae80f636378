import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { modeOf, withoutDaily } from '../../modes/catalogue';
import type { FieldsProps } from '../../modes/props';
import type { Settings } from '../../protocol/room';
import { Choice, Select } from '../../ui/fields';
import { formatOf } from '../format/catalogue';
import { sendCommand } from '../sendCommand';
import { type LiveView, seated } from '../view';
import { MoreSettings } from './MoreSettings';
import { choosePurpose, PURPOSES, settingsFor, usePurpose } from './purpose';
import { RoomFields } from './roomFields';
import { TitleField } from './TitleField';

const ROUNDS = [0, 1, 2, 3, 4, 5, 7, 10, 15, 20];

/** Every change is sent at once. It shows before it is confirmed, and is undone if it is refused. */
function useSettings({ room, connection }: LiveView): FieldsProps {
  const [unconfirmed, setUnconfirmed] = useState<Partial<Settings>[]>([]);
  const change = async (fields: Partial<Settings>) => {
    setUnconfirmed((all) => [...all, fields]);
    await sendCommand(connection, 'configure', { settings: fields });
    setUnconfirmed((all) => all.filter((other) => other !== fields));
  };
  const settings: Settings = Object.assign({}, room.settings, ...unconfirmed);
  return {
    room,
    settings,
    change,
    offers: (name) =>
      formatOf(settings).offers(name, settings) &&
      !modeOf(settings).settings.leavesOut?.includes(name),
  };
}

/** In the pause of a series, how many of its rounds are over. It can't be made shorter than that. */
function roundsPlayed({ room: { round } }: LiveView): number {
  return round?.nextAt === undefined ? 0 : (round.series?.number ?? 0);
}

function roundsHint(view: LiveView, { rounds }: Settings): string | undefined {
  if (roundsPlayed(view) > 0) return t('settings.keepsTotals');
  const resets = rounds > 0 || view.room.round?.series !== undefined;
  return resets && view.players.some(({ score }) => score > 0)
    ? t('settings.resetsTotals')
    : undefined;
}

export function SettingsForm({ view }: { view: LiveView }) {
  const fields = useSettings(view);
  const { settings, offers, change } = fields;
  const note = formatOf(settings).settingsNote?.(view.room.round);
  const purpose = usePurpose(view.room);
  const mode = modeOf(settings);
  const players = seated(view).length;
  const rename = (title: string | null) =>
    sendCommand(view.connection, 'configure', { settings: { title } });
  return (
    <>
      {note && <p class="muted">{note}</p>}
      {offers('title') && <TitleField title={settings.title} onChange={rename} />}
      {!formatOf(settings).playedAnyTime && (
        <Choice
          label={t('settings.purpose')}
          value={purpose}
          options={PURPOSES.map((one) => [one, t(`settings.purposes.${one}`)])}
          onChange={(next) => {
            choosePurpose(view.room.code, next);
            change({
              ...settingsFor(next, settings),
              ...(next === 'class' && mode.vocabulary?.forClass),
              // A stream would spoil a day's solution for its viewers.
              ...(next === 'stream' && withoutDaily(settings)),
            });
          }}
        />
      )}
      <mode.settings.Fields {...fields} />
      {offers('rounds') && mode.preparation?.rounds({ ...view.room, settings }) === undefined && (
        <Select
          label={t('settings.rounds')}
          value={settings.rounds}
          hint={roundsHint(view, settings)}
          values={ROUNDS.filter((rounds) => rounds === 0 || rounds >= roundsPlayed(view))}
          format={(rounds) =>
            rounds ? t('room.roundsOf', { n: rounds }) : t('settings.openEnded')
          }
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <RoomFields {...fields} view={view} purpose={purpose} featured />
      <details>
        <summary>{t('settings.more')}</summary>
        <div class="stack">
          {mode.settings.MoreFields && <mode.settings.MoreFields {...fields} />}
          <RoomFields {...fields} view={view} purpose={purpose} featured={false} />
          <MoreSettings {...fields} taken={players} />
        </div>
      </details>
    </>
  );
}
