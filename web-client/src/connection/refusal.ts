import type { Reply } from '../protocol/messages';
import type { Room } from '../protocol/room';
import type { ErrorCode } from '../protocol/vocabulary';
import { serverNow } from './clock';

/** Why a move was not played. `refused` is for what the server's own sentence explains. */
export type Refusal =
  | { cause: 'refused'; code: ErrorCode; message: string }
  | {
      cause:
        | 'tooLate'
        | 'notYourTurn'
        | 'overtaken'
        | 'boardClosed'
        | 'roundOver'
        | 'slowConnection';
    };

/** The estimate of the server's clock lags by the network's delay. */
const CLOCK_SLACK_MILLIS = 500;

/** The server only knows that a move no longer fits. The page also knows what it was meant for. */
export function refusalOf(
  { code, message }: Extract<Reply, { ok: false }>,
  meantFor: { round: number; turnEndsAt?: number },
  room: Room | undefined,
): Refusal {
  const overtaken: ErrorCode[] = ['STALE', 'NOT_YOUR_TURN', 'NOT_PLAYING', 'NO_ROUND'];
  if (!overtaken.includes(code)) return { cause: 'refused', code, message };
  const round = room?.round;
  if (code === 'NO_ROUND' || round?.number !== meantFor.round) return { cause: 'roundOver' };
  if (serverNow() + CLOCK_SLACK_MILLIS >= (meantFor.turnEndsAt ?? Infinity))
    return { cause: 'tooLate' };
  if (code === 'NOT_PLAYING') return { cause: 'boardClosed' };
  if (code === 'NOT_YOUR_TURN') return { cause: 'notYourTurn' };
  return { cause: 'overtaken' };
}
