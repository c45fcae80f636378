import { useEffect, useState } from 'preact/hooks';
import { formatClock } from '../i18n/format';
import { t } from '../i18n/texts';
import { modeOf } from '../modes/catalogue';
import { millisPlayed } from '../protocol/room';
import { Playfield } from '../room/play/Boards';
import { isRacer, playersOf } from '../room/players';
import { useStagedRoom } from '../room/staging';
import type { RoundProps } from '../room/view';
import { Button, IconButton } from '../ui/Button';
import { type Frame, frameMillis } from './timeline';

const FASTEST = 4;

/** It opens on the last frame, which is what a link to a finished round is expected to show. */
export function Replay({ frames, view, round }: RoundProps & { frames: Frame[] }) {
  const last = frames.length - 1;
  const [index, setIndex] = useState(last);
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [jumps, setJumps] = useState(0);
  const playing = wanted && index < last;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setIndex(index + 1), frameMillis(frames, index) / speed);
    return () => clearTimeout(timer);
  }, [playing, index, speed, frames]);

  const jumpTo = (frame: number) => {
    setIndex(frame);
    setJumps(jumps + 1);
  };
  const toggle = () => {
    if (index === last) jumpTo(0);
    setWanted(!playing);
  };
  const { room: recorded, at } = frames[index] ?? { room: view.room, at: round.startsAt };
  const room = useStagedRoom(recorded, undefined, jumps);
  const racers = playersOf(room, view.me?.id, view.showSpoilers !== undefined).filter(isRacer);
  // The round as it stood at this frame: a step of the server's clock moves its start with the events.
  const elapsed = formatClock(Math.round(millisPlayed(room.round ?? round, at) / 1000));
  const OwnReplay = modeOf(round.settings).pages?.Replay;
  return (
    <section class="replay stack tight" aria-label={t('review.replay')}>
      <div class="replay-controls">
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? t('review.pause') : t('review.play')}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label={t('review.position')}
          aria-valuetext={`${elapsed} (${index}/${last})`}
          max={last}
          value={index}
          onInput={(event) => {
            setWanted(false);
            jumpTo(event.currentTarget.valueAsNumber);
          }}
        />
        <span>{elapsed}</span>
        <Button
          kind="quiet"
          label={t('review.speed', { times: speed })}
          onClick={() => setSpeed(speed < FASTEST ? speed * 2 : 0.5)}
        >
          {speed}×
        </Button>
      </div>
      {OwnReplay ? (
        <OwnReplay room={room} />
      ) : (
        // Clocks stand at the frame's time.
        <Playfield
          view={{ ...view, racers }}
          round={{ ...(room.round ?? round), pausedAt: room.round?.pausedAt ?? at }}
        />
      )}
    </section>
  );
}
