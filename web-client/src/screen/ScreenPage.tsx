import { useState } from 'preact/hooks';
import { useConnection, useConnectionState } from '../connection/useConnection';
import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import type { Room } from '../protocol/room';
import { FloatingReactions } from '../room/audience/Reactions';
import { ConnectionBanner, NotConnected } from '../room/ConnectionStatus';
import { useUntilLastMoveShown } from '../room/play/lastMove';
import { useHidesCode } from '../room/settings/purpose';
import { useStagedRoom } from '../room/staging';
import { useView } from '../room/view';
import { Logo } from '../shell/Header';
import { savedStore } from '../state/saved';
import { Button } from '../ui/Button';
import { useWakeLock } from '../ui/device/wakeLock';
import { Switch } from '../ui/fields';
import { useTitle } from '../ui/navigation';
import { ScreenHomework } from './ScreenHomework';
import { ScreenLobby } from './ScreenLobby';
import { FinishedRound, JoinCard, RunningRound } from './ScreenRound';
import { useTodayShown } from './todayShown';
import './screen.css';

/** Kept, so that a reload in the middle of a stream doesn't bring the code back. */
const hidesCode = savedStore('codeHidden', false);

function Screen({ room }: { room: Room }) {
  const [todayShown, setTodayShown] = useTodayShown();
  const view = useView(useStagedRoom(room, undefined), undefined, todayShown);
  const { round } = view.room;
  const running = useUntilLastMoveShown(round?.state === 'playing');
  const forStream = useHidesCode(room.code);
  const [codeHidden, setCodeHidden] = useState(forStream || hidesCode.value);
  const toggleCode = () => {
    hidesCode.set(!codeHidden);
    setCodeHidden(!codeHidden);
  };
  useTitle(codeHidden ? undefined : room.code);
  const Display = modeOf(room.settings).pages?.Display;
  const CurrentScreen = running ? RunningRound : FinishedRound;
  return (
    <>
      <header>
        <Logo />
        <bdi class="screen-title clipped" translate={false}>
          {round && !room.counts && room.settings.title}
        </bdi>
        <Button kind="quiet" onClick={toggleCode}>
          {codeHidden ? t('lobby.showCode') : t('screen.hide')}
        </Button>
        {round?.daily && (
          <Switch label={t('audience.showToday')} value={todayShown} onChange={setTodayShown} />
        )}
      </header>
      {room.counts ? (
        <ScreenHomework room={view.room} counts={room.counts} codeHidden={codeHidden} />
      ) : Display ? (
        <main class="own-display">
          <h1 class="visually-hidden">Tilerace</h1>
          <Display room={view.room} />
          {!codeHidden && <JoinCard view={view} />}
        </main>
      ) : round ? (
        <CurrentScreen key={round.number} view={view} round={round} codeHidden={codeHidden} />
      ) : (
        <ScreenLobby view={view} codeHidden={codeHidden} />
      )}
    </>
  );
}

/** For a projector or a stream. It connects as nobody, so it shows no more in the host's browser. */
export function ScreenPage({ code }: { code: string }) {
  const connection = useConnection(code, { anonymous: true });
  const { room, status } = useConnectionState(connection);
  useWakeLock(true);
  if (!room || status === 'missing') return <NotConnected connection={connection} />;
  return (
    <div class="screen">
      <Screen room={room} />
      <ConnectionBanner connection={connection} />
      <FloatingReactions connection={connection} />
    </div>
  );
}
