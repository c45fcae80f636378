import { modeOf } from '../../modes/catalogue';
import type { Mode } from '../../modes/mode';
import type { ModeState } from '../../modes/props';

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
