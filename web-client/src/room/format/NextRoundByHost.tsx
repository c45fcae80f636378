import { gameOf } from '../../games/catalogue';
import type { Room, Settings } from '../../protocol/room';
import { Button } from '../../ui/Button';
import { useSecondsUntil } from '../../ui/hooks';
import { text as deskText } from '../desk/text';
import { WaitingForHost } from '../lobby/WaitingForHost';
import type { PanelProps } from '../panel';
import { text } from '../results/text';
import { StartButton } from '../StartButton';
import { sendCommand } from '../sendCommand';
import { text as roomText } from '../text';
import type { LiveView, RoundProps } from '../view';

/** A series that has nothing to play when its pause is over ends there. */
export function NextRoundIn({ room, at }: { room: Room; at: number }) {
  const seconds = useSecondsUntil(at, room.round?.pausedAt);
  if (room.round?.paused) return <p>{deskText.paused}</p>;
  const ending = gameOf(room.settings).obstacle?.(room);
  return <p role="timer">{ending ? text.finalIn(seconds) : text.nextIn(seconds)}</p>;
}

/** The host's button for the next round, or a series' countdown to it. */
export function NextRoundByHost({ view, round, open }: RoundProps<LiveView> & PanelProps) {
  const { settings } = view.room;
  const changed = settings.game !== round.settings.game || settings.pace !== round.settings.pace;
  const again =
    round.series && round.series.number === round.series.of
      ? text.newSeries
      : changed
        ? text.nextRound
        : (gameOf(settings).nextRoundLabel?.(view.room) ?? text.again);
  const alone = view.players.length === 1 && !changed && !round.series ? view.me?.board : undefined;
  const harder = alone && gameOf(settings).nextAlone?.(alone, round.settings);
  const startWith = async (next: Partial<Settings>) =>
    (await sendCommand(view.connection, 'configure', { settings: next })) &&
    sendCommand(view.connection, 'start', {});
  return (
    <>
      {changed && (
        <p class="muted">
          {text.upNext(`${gameOf(settings).text.name} · ${roomText[settings.pace]}`)}
        </p>
      )}
      {round.nextAt ? (
        <NextRoundIn room={view.room} at={round.nextAt} />
      ) : (
        !view.hosting && <WaitingForHost view={view} />
      )}
      {view.hosting && (
        <>
          {harder ? (
            <>
              <Button kind="primary" icon="next" onClick={() => startWith(harder.settings)}>
                {harder.label}
              </Button>
              <Button onClick={() => startWith({})}>{again}</Button>
            </>
          ) : (
            <StartButton view={view} label={round.nextAt ? text.nextNow : again} />
          )}
          <Button onClick={() => open('settings')}>{text.settings}</Button>
        </>
      )}
    </>
  );
}
