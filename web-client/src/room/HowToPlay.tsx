import { modeOf } from '../modes/catalogue';
import type { Round, Settings } from '../protocol/room';
import { formatOf } from './format/catalogue';
import { singleRounds } from './format/singleRounds';

export function HowToPlay({ settings, round }: { settings: Settings; round?: Round }) {
  const mode = modeOf(settings);
  const format = formatOf(settings);
  // Where the rounds are of several games, this round's way of playing comes first.
  const own = format.heading ? singleRounds : format;
  return (
    <>
      <mode.Help settings={settings} round={round} />
      <p>
        <b>{own.name(settings)}.</b> {own.description(settings)}
      </p>
      {format.heading && (
        <p>
          <b>{format.heading()}.</b> {format.description(settings)}
        </p>
      )}
      {mode.settings.rulesInForce?.(settings).map(({ name, detail }) => (
        <p key={name}>
          <b>{name}.</b> {detail}
        </p>
      ))}
    </>
  );
}
