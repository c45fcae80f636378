import { useEffect, useState } from 'preact/hooks';
import { createRoom } from '../../connection/api';
import { failedWith } from '../../connection/http';
import type { RoomConnection } from '../../connection/roomConnection';
import { deviceZone } from '../../i18n/format';
import { t } from '../../i18n/texts';
import { firstPaceOf } from '../../modes/catalogue';
import type { Game } from '../../modes/game';
import { RACE } from '../../modes/paces';
import type { Settings } from '../../protocol/room';
import type { Skill } from '../../protocol/vocabulary';
import { rememberedName } from '../../state/name';
import { navigate } from '../../ui/navigation';
import { sendCommand } from '../sendCommand';
import { nameWithoutAsking } from './defaultName';

/**
 * Who a new room is for. Alone or against bots, the game starts with no stop in the lobby. With
 * `friends` its maker is seated if this device knows their name, and with `guests` they only host.
 */
export type Opponents = 'friends' | 'guests' | 'alone' | Skill[];

const ALONE: Partial<Settings> = { pace: RACE.id, countdownSeconds: 0 };

/** Rooms that were just made, and are to start as soon as their page opens. */
const quickStarts = new Map<string, Opponents>();

export async function openNewRoom(
  game: Game,
  opponents: Opponents,
  chosen?: Partial<Settings>,
  onCreated?: (code: string) => void,
): Promise<void> {
  const settings = {
    game: game.id,
    // A link's preview is in the room's language, whatever the game.
    language: t('language.ofRooms'),
    pace: firstPaceOf(game.id),
    ...game.newRoomSettings(opponents === 'alone'),
    ...(opponents === 'alone' && ALONE),
    ...chosen,
  };
  const { code } = await createRoom({ ...settings, zone: deviceZone() }).catch((error) => {
    // A browser can name a zone that the server doesn't know; the server's own is next best.
    if (failedWith(error, 400)) return createRoom(settings);
    throw error;
  });
  if (opponents !== 'guests') quickStarts.set(code, opponents);
  onCreated?.(code);
  navigate(`r/${code}`);
}

async function startAtOnce(connection: RoomConnection, opponents: Opponents): Promise<void> {
  if (opponents === 'friends') {
    const name = rememberedName.read();
    if (name) await sendCommand(connection, 'join', { name });
    return;
  }
  const seated = await sendCommand(connection, 'join', { name: nameWithoutAsking() });
  if (seated && Array.isArray(opponents))
    await Promise.all(opponents.map((skill) => sendCommand(connection, 'addBot', { skill })));
  // A club's day opens by itself.
  if (seated && !connection.state.value.room?.round) await sendCommand(connection, 'start', {});
}

/** Whether the room is still being set up for a quick start. */
export function useQuickStart(connection: RoomConnection): boolean {
  const [opponents, setOpponents] = useState(quickStarts.get(connection.code));
  useEffect(() => {
    quickStarts.delete(connection.code);
    if (opponents) void startAtOnce(connection, opponents).then(() => setOpponents(undefined));
  }, [connection]);
  return opponents !== undefined;
}
