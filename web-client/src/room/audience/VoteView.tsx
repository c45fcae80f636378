import { useMemo } from 'preact/hooks';
import { VoteInput } from '../../connection/voteInput';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import type { Racer } from '../../modes/props';
import { withoutErrorMarker } from '../../protocol/messages';
import { savedInTab } from '../../state/saved';
import { useStore } from '../../state/store';
import { IconButton } from '../../ui/Button';
import { playSound } from '../../ui/device/sound';
import { toast } from '../../ui/toast';
import { Rivals } from '../play/Boards';
import { Countdown } from '../play/Countdown';
import { RoundBar } from '../play/RoundBar';
import type { LiveView, RoundProps } from '../view';
import { AudienceBar } from './AudienceBar';
import { Ballot, isCurrent } from './Ballot';
import './vote.css';

function refuse(message: string): void {
  toast(withoutErrorMarker(message));
  playSound('refused');
}

interface VoteViewProps extends RoundProps<LiveView> {
  audience: Racer;
  onWatch(): void;
}

/** The audience's board with a player's own controls, which here cast a vote. */
export function VoteView({ view, round, audience, onWatch }: VoteViewProps) {
  const { connection, racers, room } = view;
  const mode = modeOf(round.settings);
  const input = useMemo(
    () =>
      new VoteInput(
        () => connection.state.value.room,
        (vote) => connection.send('vote', vote),
        refuse,
        savedInTab(`vote.${room.code}.${connection.state.value.me}`, undefined),
      ),
    [connection],
  );
  const counted = useStore(input.counted);
  const own = counted && isCurrent(counted, room) ? counted.move : undefined;
  const me = useMemo(() => ({ ...audience, me: true }), [audience]);
  const rivals = racers.filter((racer) => racer !== audience);
  return (
    <main class={`play voting ${mode.boards.shape}`} tabIndex={-1}>
      <RoundBar view={view} round={round} />
      <Rivals racers={rivals} round={round} />
      <Ballot view={view} round={round} own={own} vote={(move) => input.vote(move)} />
      <div class="own-board">
        <mode.Play
          me={me}
          racers={racers.map((racer) => (racer === audience ? me : racer))}
          round={round}
          moves={input}
        />
      </div>
      <AudienceBar view={view}>
        <IconButton icon="person" label={t('audience.watch')} onClick={onWatch} />
      </AudienceBar>
      <Countdown view={view} round={round} />
    </main>
  );
}
