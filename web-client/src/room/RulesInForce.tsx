import { modeOf } from '../modes/catalogue';
import type { Settings } from '../protocol/room';

/** Tags for the optional rules that are on, such as hard mode. */
export function RulesInForce({ settings }: { settings: Settings }) {
  const rules = modeOf(settings).settings.rulesInForce?.(settings) ?? [];
  if (rules.length === 0) return null;
  return (
    <span class="rules-in-force">
      {rules.map(({ name, detail }) => (
        <span key={name} class="tag accent" title={detail}>
          {name}
        </span>
      ))}
    </span>
  );
}
