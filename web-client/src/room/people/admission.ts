import { useEffect } from 'preact/hooks';
import { fetchAdmissionRefusal } from '../../connection/api';
import type { ErrorCode } from '../../protocol/vocabulary';
import { Store } from '../../state/store';
import type { LiveView } from '../view';

/** By room code, why the server last said that this guest may not take a seat. */
export const admissionRefusals = new Store<Record<string, ErrorCode | undefined>>({});

export function noteAdmission(code: string, refusal: ErrorCode | undefined): void {
  admissionRefusals.patch({ [code]: refusal });
}

/** A snapshot doesn't say that its viewer was kicked, or that their invitation has ended, so this asks. */
export function useAdmissionCheck({ room, me, hosting, invitation, connection }: LiveView): void {
  const asking = !me && !hosting && connection.state.value.status === 'live';
  useEffect(() => {
    if (me || hosting) noteAdmission(room.code, undefined);
    if (!asking) return;
    let wanted = true;
    fetchAdmissionRefusal(room.code, invitation).then(
      (refusal) => wanted && noteAdmission(room.code, refusal),
      // Without an answer the form stays, and joining gives the reason.
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [asking, invitation, room.settings.seating, room.firstRound]);
}
