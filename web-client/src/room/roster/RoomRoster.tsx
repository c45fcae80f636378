import { useRoomAddress } from '../../connection/usePublicRoot';
import type { Room } from '../../protocol/room';
import { useLoaded } from '../../ui/hooks';
import { WaitingDots } from '../../ui/Notice';
import { LoadFailure } from '../../ui/Problem';
import { fetchRoster, putRoster } from './api';
import { RosterEditor } from './RosterEditor';
import { PrintSlips } from './Slips';

export function RoomRoster({ room: { code, settings } }: { room: Room }) {
  const { value: pupils, error, reload } = useLoaded(() => fetchRoster(code), [code]);
  const link = useRoomAddress(code);
  if (!pupils) return error ? <LoadFailure error={error} retry={reload} /> : <WaitingDots />;

  return (
    <>
      {pupils.length > 0 && <PrintSlips title={settings.title} pupils={pupils} link={link} />}
      <RosterEditor pupils={pupils} onSave={(next) => putRoster(code, next).then(reload)} />
    </>
  );
}
