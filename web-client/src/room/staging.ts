import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { modeOf } from '../modes/catalogue';
import type { Room } from '../protocol/room';
import { useRedraw } from '../ui/hooks';
import { upcoming } from './format/night/upcoming';

/**
 * The room as its mode wants it shown, which can be a moment behind the server. Each new value of
 * `replay` starts afresh, as after a jump in a replay; a live page passes none.
 */
export function useStagedRoom(room: Room, viewer: string | undefined, replay?: number): Room {
  const mode = modeOf((room.round ?? room).settings);
  const staging = useMemo(
    () => mode.staging?.start(viewer, replay !== undefined),
    [mode, room.round?.number, viewer, replay],
  );
  const redraw = useRedraw();
  const staged =
    isOfEarlierClass(room) || hasOtherPages(room)
      ? { room: { ...room, round: undefined }, changesAt: Infinity }
      : (staging?.show(room, performance.now()) ?? { room, changesAt: Infinity });
  useLayoutEffect(() => {
    if (staged.changesAt === Infinity) return;
    const wait = Math.ceil(staged.changesAt - performance.now());
    const timer = setTimeout(redraw, wait);
    return () => clearTimeout(timer);
  });
  const next = modeOf(upcoming(room).settings);
  useEffect(() => next.staging?.preload(), [next]);
  return staged.room;
}

/** A new class gets a lobby, and not the last one's round. */
function isOfEarlierClass({ round, firstRound }: Room): boolean {
  return round !== undefined && round.number < firstRound;
}

/** A mode with pages of its own can't draw another's last round, nor can the usual pages draw its. */
function hasOtherPages({ round, settings }: Room): boolean {
  return round !== undefined && modeOf(round.settings).pages !== modeOf(settings).pages;
}
