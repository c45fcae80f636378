import { modeOf } from '../../modes/catalogue';
import type { Mode } from '../../modes/mode';
import type { ModeState } from '../../modes/props';
import type { Settings } from '../../protocol/room';

/** All that must change for a room to play another mode. It ends a game night. */
export function changeOfMode<S extends ModeState>(
  settings: S['settings'],
  { game, pace, settings: own }: Pick<Mode<S>, 'game' | 'pace' | 'settings'>,
) {
  const current = modeOf(settings);
  const leaves = current.game.id !== game.id || current.pace.id !== pace.id;
  const chosen = { ...(leaves && current.settings.onLeaving), game: game.id, pace: pace.id };
  return { ...chosen, playlist: null, ...own.needs?.({ ...settings, ...chosen }) };
}

/** Whether the room's mode can be played with a setting at that value. */
export function suitsMode<Name extends keyof Settings>(
  settings: Settings,
  name: Name,
  value: Settings[Name],
): boolean {
  const needed = modeOf(settings).settings.needs?.({ ...settings, [name]: value });
  return (needed?.[name] ?? value) === value;
}
