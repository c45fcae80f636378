import { joinFacts, splitFacts } from '../../../i18n/format';
import { t } from '../../../i18n/texts';
import { modeName, modeOf, modes, withoutDaily } from '../../../modes/catalogue';
import type { PlaylistEntry, Room, Settings } from '../../../protocol/room';

/** Long enough to see the totals and read about the next mode. */
const BREAK_SECONDS = 20;
/** For a round that another program has put on the playlist. */
const UNKNOWN_ROUND_SECONDS = 150;

/** Every round that the modes offer to this room, as it would stand in its playlist. */
export function offeredRounds(room: Room) {
  return modes.flatMap(({ game, pace, settings: own, nightRounds }) =>
    (nightRounds?.(room) ?? []).map(({ settings, seconds, place }) => {
      const entry: PlaylistEntry = { ...settings, game: game.id, pace: pace.id };
      return {
        entry: { ...entry, ...own.needs?.({ ...room.settings, ...entry }) },
        seconds,
        place,
      };
    }),
  );
}

/** The change that makes the usual game night of a room. A day's puzzle could fill only one round. */
export function usualNight(room: Room): Partial<Settings> {
  const changes: Partial<Settings> = {
    pauseSeconds: BREAK_SECONDS,
    ...modeOf(room.settings).settings.onLeaving,
    ...withoutDaily(room.settings),
  };
  const playlist = offeredRounds({ ...room, settings: { ...room.settings, ...changes } })
    .filter(({ place }) => place !== undefined)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ entry }) => entry);
  // The settings' dialog has the fields of the room's own mode.
  return { ...changes, game: playlist[0]?.game, pace: playlist[0]?.pace, playlist };
}

export function minutesOf(room: Room): number {
  const { playlist = [], pauseSeconds, countdownSeconds } = room.settings;
  const offered = offeredRounds(room);
  const seconds = playlist.map((entry, index) => {
    const like = offered.find((one) => modeOf(one.entry) === modeOf(entry));
    const before = index === 0 ? 0 : (entry.pauseSeconds ?? pauseSeconds);
    return before + countdownSeconds + (like?.seconds ?? UNKNOWN_ROUND_SECONDS);
  });
  return Math.round(seconds.reduce((sum, one) => sum + one, 0) / 60);
}

/** What an entry changes about its game, such as "A friend's word". */
function ownVariant(entry: PlaylistEntry, settings: Settings): string | undefined {
  const { variant } = modeOf(entry).game;
  const own = variant?.({ ...settings, ...entry });
  return own === variant?.(settings) ? undefined : own;
}

export function entryName(entry: PlaylistEntry, settings: Settings): string {
  return joinFacts([modeName(modeOf(entry)), ownVariant(entry, settings)]);
}

/** For under the rounds' pictures. Where two games would be called alike, each goes by its own name. */
export function shortEntryNames(playlist: PlaylistEntry[], settings: Settings): string[] {
  const rounds = playlist.map((entry) => {
    const { game, pace } = modeOf(entry);
    return { game, name: splitFacts(ownVariant(entry, settings) ?? t(pace.name))[0] ?? '' };
  });
  return rounds.map(({ game, name }) =>
    rounds.some((other) => other.name === name && other.game.id !== game.id) ? t(game.name) : name,
  );
}
