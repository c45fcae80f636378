import { formatDuration, joinFacts } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Settings } from '../../protocol/room';
import { formatOf, headingOf } from '../format/catalogue';
import { RulesInForce } from '../RulesInForce';

export function SettingsSummary({ settings }: { settings: Settings }) {
  const { turnSeconds } = settings;
  const { game, pace } = modeOf(settings);
  const format = formatOf(settings);
  const facts = [
    settings.title && headingOf(settings),
    game.variant?.(settings),
    format.name(settings),
    format.length?.(settings),
    pace.uses.includes('turnSeconds') &&
      turnSeconds > 0 &&
      t('room.perTurn', { time: formatDuration(turnSeconds) }),
  ];
  return (
    <p class="muted">
      {joinFacts(facts)}
      <RulesInForce settings={settings} />
    </p>
  );
}
