import type { RoomConnection } from '../connection/roomConnection';
import { type CommandName, type Commands, withoutErrorMarker } from '../protocol/messages';
import { toast } from '../ui/toast';

/** For any other command, a second press before the reply would only earn a refusal. */
const REPEATABLE: CommandName[] = ['react', 'addBot', 'configure'];

/** Sends a command, and shows the reason in a toast if it is refused. */
export async function sendCommand<Name extends CommandName>(
  connection: RoomConnection,
  name: Name,
  fields: Commands[Name],
): Promise<boolean> {
  if (!REPEATABLE.includes(name) && connection.isPending(name, fields)) return false;
  const reply = await connection.send(name, fields);
  if (!reply.ok) toast(withoutErrorMarker(reply.message));
  return reply.ok;
}
