import { useLayoutEffect } from 'preact/hooks';
import { useConnection } from '../connection/useConnection';
import { t } from '../i18n/texts';
import { modeOf, streamLink } from '../modes/catalogue';
import { audienceOf, isOpen, type Room } from '../protocol/room';
import { AudienceSolution } from '../room/audience/AudienceSolution';
import { Ballot, ClosedBallot } from '../room/audience/Ballot';
import { NightNews } from '../room/format/night/NightNews';
import { useStagedRoom } from '../room/staging';
import { seated, useView, type View } from '../room/view';
import { Leaderboard } from '../screen/Leaderboard';
import { Paged } from '../screen/Paged';
import { stageCards } from '../screen/stage/StageCard';
import { useStore } from '../state/store';
import { useTitle } from '../ui/navigation';
import { type OverlayOptions, overlayOptions } from './options';
import './overlay.css';

function Part({ view, show }: { view: View; show: OverlayOptions['show'] }) {
  const { round } = view.room;
  if (show === 'votes') {
    const audience = audienceOf(seated(view));
    if (!audience) return null;
    return round && isOpen(audience.board) ? (
      <Ballot view={view} round={round} />
    ) : (
      <ClosedBallot />
    );
  }
  if (round?.state === 'over' && round.settings.playlist) {
    return (
      <>
        {show !== 'standings' && <NightNews view={view} round={round} />}
        <Leaderboard view={view} round={round} />
      </>
    );
  }
  // Before the first round there are no boards, but a streamer needs something to position.
  if (show === 'standings' || !round) return <Leaderboard view={view} round={round} />;
  const { Screen } = modeOf(round.settings);
  if (Screen && round.state === 'playing')
    return (
      <Screen
        key={round.number}
        racers={view.racers.filter(({ kicked }) => !kicked)}
        round={round}
      />
    );
  return (
    <Paged
      key={round.number}
      class={`stage ${modeOf(round.settings).boards.shape}`}
      items={view.racers}
    >
      {stageCards({ racers: view.racers, round })}
    </Paged>
  );
}

function Overlay({ room, options }: { room: Room; options: OverlayOptions }) {
  const view = useView(useStagedRoom(room, undefined), undefined, options.today);
  const { round } = view.room;
  const Display = modeOf(room.settings).pages?.Display;
  const withVotes = options.fed && options.show === 'boards' && audienceOf(seated(view));
  const width = round && modeOf(round.settings).boards.width?.({ racers: view.racers, round });
  return (
    <div style={{ '--width': width ?? 1 }}>
      {options.code && (
        <p class="overlay-note" translate={false}>
          {room.code}
        </p>
      )}
      {options.fed && streamLink && <streamLink.Feed room={room} />}
      {round && <AudienceSolution view={view} round={round} class="overlay-note" />}
      {Display ? (
        <Display room={view.room} />
      ) : withVotes ? (
        <div class="beside-votes">
          <Part view={view} show="votes" />
          <Part view={view} show="boards" />
        </div>
      ) : (
        <Part view={view} show={options.show} />
      )}
    </div>
  );
}

/** What the layouts need, and OBS 30 with its Chromium 103 lacks. */
const NEEDED_STYLES = ['selector(:has(*))', '(height: 1cqh)', '(height: 1dvh)'];

/** A transparent page to lay over a stream. While it has no room, it stays empty and names no code. */
function RoomOverlay({ code }: { code: string }) {
  const connection = useConnection(code, { anonymous: true });
  const { room, status } = useStore(connection.state);
  if (status === 'missing') return <p class="overlay-note">{t('screen.noRoom')}</p>;
  return room ? <Overlay room={room} options={overlayOptions(location.search)} /> : null;
}

export function OverlayPage({ code }: { code: string }) {
  useTitle(undefined);
  // The style sheet can't find this page by itself in a browser without :has().
  useLayoutEffect(() => {
    document.documentElement.classList.add('see-through');
    return () => document.documentElement.classList.remove('see-through');
  }, []);
  return (
    <main class="overlay">
      <h1 class="visually-hidden">Tilerace</h1>
      {NEEDED_STYLES.every((style) => CSS.supports(style)) ? (
        <RoomOverlay code={code} />
      ) : (
        <p class="overlay-note outdated">{t('audience.overlayNeeds')}</p>
      )}
    </main>
  );
}
