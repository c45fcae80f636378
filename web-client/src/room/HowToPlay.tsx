import { modeOf } from '../modes/catalogue';
import type { Round, Settings } from '../protocol/room';
import { formatOf } from './format/catalogue';

export function HowToPlay({ settings, round }: { settings: Settings; round?: Round }) {
  const mode = modeOf(settings);
  const format = formatOf(settings);
  return (
    <>
      <mode.Help settings={settings} round={round} />
      <p>
        <b>{format.name(settings)}.</b> {format.description(settings)}
      </p>
      {mode.settings.rulesInForce?.(settings).map(({ name, detail }) => (
        <p key={name}>
          <b>{name}.</b> {detail}
        </p>
      ))}
    </>
  );
}
