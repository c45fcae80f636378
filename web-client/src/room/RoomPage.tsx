import { useEffect, useState } from 'preact/hooks';
import type { RoomConnection } from '../connection/roomConnection';
import { useConnection, useConnectionState } from '../connection/useConnection';
import { modeOf } from '../modes/catalogue';
import { isOpen, type Room } from '../protocol/room';
import { Header } from '../shell/Header';
import { useWakeLock } from '../ui/device/wakeLock';
import { useChange } from '../ui/hooks';
import { lazy } from '../ui/lazy';
import { FloatingReactions } from './audience/Reactions';
import { Watching } from './audience/Watching';
import { ConnectionBanner, NotConnected } from './ConnectionStatus';
import { formatOf } from './format/catalogue';
import { BreakPage } from './format/night/parts';
import { pagesOf } from './format/pages';
import { useNarration } from './narration';
import { Preparation } from './Preparation';
import { awaitingInvitation, type Panel } from './panel';
import { useAdmissionCheck } from './people/admission';
import { HostsClaims } from './people/Claims';
import { rememberNames } from './people/FormerPlayers';
import { useInvitationKey } from './people/invitation';
import { StandInNote } from './people/StandInNote';
import { useSeatNotices } from './people/seatNotices';
import { useUntilLastMoveShown } from './play/lastMove';
import { PlayView } from './play/PlayView';
import { ReturnedMoves, useRefusalNotices } from './play/ReturnedMoves';
import { isRacer } from './players';
import { RoomPanel } from './RoomPanel';
import { RoomTools } from './RoomTools';
import { PreviousResult } from './results/PreviousResult';
import { Results } from './results/Results';
import { useStagedRoom } from './staging';
import { type LiveView, useView } from './view';
import { useQuickStart } from './visits/newRoom';
import { useSeenDaily } from './visits/seenDaily';
import { forgetVisit, rememberVisit } from './visits/visits';

/** Somebody who plays alone never sees it, so it is not part of the first page. */
const Lobby = lazy(async () => (await import('./lobby/Lobby')).Lobby);

const HomeworkPage = lazy(
  async () => (await import('./format/homework/HomeworkPage')).HomeworkPage,
);

function CurrentScreen({ view, open }: { view: LiveView; open(panel: Panel): void }) {
  const { round } = view.room;
  const running = round?.state === 'playing';
  const playing = useUntilLastMoveShown(running && isOpen(view.me?.board));
  const watching = useUntilLastMoveShown(running);
  // A mode's own page stays as it is from round to round.
  const OwnPage = modeOf(view.room.settings).pages?.Room;
  useChange(OwnPage ?? `${playing} ${watching}`, () => scrollTo(0, 0));
  const { Lobby: Waiting = Lobby, Running } = pagesOf(round?.settings ?? view.room.settings);
  if (view.room.counts) return <HomeworkPage view={view} open={open} playing={playing} />;
  if (OwnPage) {
    const { room, connection, hosting, owning } = view;
    return (
      <OwnPage room={room} connection={connection} hosting={hosting} owning={owning} open={open}>
        <Preparation view={view} />
      </OwnPage>
    );
  }
  if (!round) return <Waiting view={view} open={open} />;
  const shared = { view, round, open };
  if (playing && isRacer(view.me))
    return <PlayView key={round.number} view={view} round={round} me={view.me} />;
  if (watching && Running) return <Running key={round.number} {...shared} />;
  if (!watching && round.next) return <BreakPage {...shared} />;
  return watching ? (
    <Watching key={round.number} view={view} round={round} />
  ) : (
    <Results {...shared} />
  );
}

/** Whether a player whose screen went to sleep would miss something. */
function isTimed({ round }: Room): boolean {
  if (!round || formatOf(round.settings).playedAnyTime) return false;
  return round.state === 'playing' || round.nextAt !== undefined;
}

function InRoom({
  connection,
  room,
  viewer,
  invitation,
}: {
  connection: RoomConnection;
  room: Room;
  viewer?: string;
  invitation?: string;
}) {
  const view = { ...useView(useStagedRoom(room, viewer), viewer), connection, invitation };
  const [panel, setPanel] = useState<Panel>();
  useNarration(view);
  useWakeLock(isTimed(room));
  useSeatNotices(view);
  useAdmissionCheck(view);
  useEffect(() => rememberNames(view), [view.room.seats]);
  useSeenDaily(view);
  useEffect(() => rememberVisit(room), [room.settings, room.seats.length]);
  // A sheet left open would hide the start or end of the round, and keep the keys from the game.
  useEffect(() => {
    const invites = view.room.round && awaitingInvitation.delete(room.code);
    setPanel(invites ? 'invite' : undefined);
  }, [room.round?.number, view.room.round?.state]);
  return (
    <>
      <Header>
        <RoomTools view={view} open={setPanel} />
      </Header>
      <ReturnedMoves view={view} />
      {!isOpen(view.me?.board) && <StandInNote view={view} />}
      {!isOpen(view.me?.board) && <HostsClaims view={view} />}
      <CurrentScreen view={view} open={setPanel} />
      {panel && <RoomPanel view={view} panel={panel} open={setPanel} />}
      <PreviousResult view={view} />
      <ConnectionBanner connection={connection} />
      <FloatingReactions connection={connection} />
    </>
  );
}

export function RoomPage({ code }: { code: string }) {
  const connection = useConnection(code);
  const { room, status, me } = useConnectionState(connection);
  useRefusalNotices(connection);
  const hasPlace =
    room !== undefined &&
    (room.owner === me || room.seats.some(({ id, left }) => id === me && !left));
  const invitation = useInvitationKey(code, !hasPlace);
  const preparing = useQuickStart(connection);
  useEffect(() => {
    if (status === 'missing') forgetVisit(code);
  }, [status, code]);

  if (room && status !== 'missing' && !preparing)
    return <InRoom connection={connection} room={room} viewer={me} invitation={invitation} />;
  return (
    <>
      <Header />
      <NotConnected connection={connection} />
    </>
  );
}
