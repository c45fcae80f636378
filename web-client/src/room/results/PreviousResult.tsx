import { useRef, useState } from 'preact/hooks';
import { fetchRound } from '../../connection/api';
import { t } from '../../i18n/texts';
import { fold, roomOf } from '../../protocol/fold';
import { type Room, withEveryoneOnline } from '../../protocol/room';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useChange, useLoaded } from '../../ui/hooks';
import { WaitingDots } from '../../ui/Notice';
import { LoadFailure } from '../../ui/Problem';
import { formatOf } from '../format/catalogue';
import { Standings } from '../standings/Standings';
import { useView, type View } from '../view';
import { Outcome } from './Outcome';

async function fetchEndOfRound(code: string, number: number): Promise<Room> {
  const [start, ...events] = await fetchRound(code, number);
  return events.reduce(fold, roomOf(start));
}

function Result({ room, viewer }: { room: Room; viewer?: string }) {
  const view = useView(withEveryoneOnline(room), viewer);
  if (!room.round) return null;
  return (
    <>
      <Outcome view={view} round={room.round} />
      <Standings view={view} round={room.round} />
    </>
  );
}

function ResultDialog({ view, number, onClose }: { view: View; number: number; onClose(): void }) {
  const {
    value: room,
    error,
    reload,
  } = useLoaded(() => fetchEndOfRound(view.room.code, number), [number]);
  return (
    <Dialog title={t('results.previous')} onClose={onClose}>
      {room && <Result room={room} viewer={view.me?.id} />}
      {!room && (error ? <LoadFailure error={error} retry={reload} /> : <WaitingDots />)}
      <Button kind="primary" onClick={onClose}>
        {t('results.onToToday')}
      </Button>
    </Dialog>
  );
}

/** At midnight one round ends and the next starts in the same instant, so its result is shown here. */
export function PreviousResult({ view }: { view: View }) {
  const { round } = view.room;
  const [missed, setMissed] = useState<number>();
  const last = useRef(round);
  useChange(`${round?.number} ${round?.state}`, () => {
    const before = last.current;
    last.current = round;
    const skipped = before?.state === 'playing' && before.number !== round?.number;
    if (skipped && formatOf(before.settings).playedAnyTime) setMissed(before.number);
  });
  if (missed === undefined) return null;
  return <ResultDialog view={view} number={missed} onClose={() => setMissed(undefined)} />;
}
