import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Room, Settings } from '../../protocol/room';
import { Button } from '../../ui/Button';
import { useSecondsUntil } from '../../ui/hooks';
import { lazy } from '../../ui/lazy';
import { UpNext } from '../intro/UpNext';
import { WaitingForHost } from '../lobby/WaitingForHost';
import type { PanelProps } from '../panel';
import { StartButton } from '../StartButton';
import { sendCommand } from '../sendCommand';
import type { LiveView, RoundProps } from '../view';
import { upcoming } from './night/upcoming';

const NightButton = lazy(async () => (await import('./night/NightButton')).NightButton);

/** A series that has nothing to play when its pause is over ends there. */
export function NextRoundIn({ room, at }: { room: Room; at: number }) {
  const seconds = useSecondsUntil(at, room.round?.pausedAt);
  if (room.round?.paused) return <p>{t('desk.paused')}</p>;
  const next = upcoming(room);
  const ending = modeOf(next.settings).preparation?.obstacle(next);
  return (
    <p role="timer">
      {ending ? t('results.finalIn', { seconds }) : t('results.nextIn', { seconds })}
    </p>
  );
}

/** The host's button for the next round, or a series' countdown to it. */
export function NextRoundByHost({ view, round, open }: RoundProps<LiveView> & PanelProps) {
  const { settings } = view.room;
  const changed = settings.game !== round.settings.game || settings.pace !== round.settings.pace;
  const again =
    settings.rounds > 0 && round.series && round.series.number === round.series.of
      ? t('results.newSeries')
      : changed
        ? t('results.nextRound')
        : (modeOf(settings).preparation?.nextRoundLabel(view.room) ?? t('results.again'));
  const alone = view.players.length === 1 && !changed && !round.series ? view.me?.board : undefined;
  const harder = alone && modeOf(settings).finale?.nextAlone(alone, round.settings);
  const inCompany = view.players.some(({ me, bot, left }) => !me && !bot && !left);
  const startWith = async (next: Partial<Settings>) =>
    (await sendCommand(view.connection, 'configure', { settings: next })) &&
    sendCommand(view.connection, 'start', {});
  return (
    <>
      {changed && <UpNext mode={modeOf(settings)} />}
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
            <StartButton view={view} label={round.nextAt ? t('results.nextNow') : again} />
          )}
          {!harder && <Button onClick={() => open('modes')}>{t('lobby.changeGame')}</Button>}
          {inCompany && !round.nextAt && <NightButton view={view} />}
          <Button onClick={() => open('settings')}>{t('results.settings')}</Button>
        </>
      )}
    </>
  );
}
