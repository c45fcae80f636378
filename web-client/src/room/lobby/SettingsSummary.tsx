import { gameOf } from '../../games/catalogue';
import { formatDuration, joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import type { Settings } from '../../protocol/room';
import { formatOf } from '../format/catalogue';
import { RulesInForce } from '../RulesInForce';

export function SettingsSummary({ settings }: { settings: Settings }) {
  const { pace, turnSeconds } = settings;
  const format = formatOf(settings);
  const facts = [
    settings.title && t(gameOf(settings).name),
    gameOf(settings).variant?.(settings),
    format.name(settings),
    format.length?.(settings),
    pace !== 'race' && turnSeconds > 0 && t('room.perTurn', { time: formatDuration(turnSeconds) }),
  ];
  return (
    <p class="muted">
      {joinFacts(facts)}
      <RulesInForce settings={settings} />
    </p>
  );
}
