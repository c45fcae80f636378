import { useState } from 'preact/hooks';
import { t } from '../../i18n/texts';
import { modeOf } from '../../modes/catalogue';
import { isOpen, timedOut } from '../../protocol/room';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { AudienceBar } from '../audience/AudienceBar';
import { Ballot } from '../audience/Ballot';
import { FollowedBoard } from '../audience/FollowedBoard';
import { DeskOrJoinForm, hasDesk } from '../desk/DeskOrJoinForm';
import { Preparation } from '../Preparation';
import { EndRound } from '../people/EndRound';
import { Answers } from '../results/Answers';
import { Share } from '../results/Share';
import { sendCommand } from '../sendCommand';
import { Standings } from '../standings/Standings';
import type { LiveView, RoundProps, View } from '../view';
import { Playfield } from './Boards';
import { isSetter } from './Clue';
import { Countdown } from './Countdown';
import { RoundBar } from './RoundBar';
import { SpoilerButton } from './SpoilerButton';

/** Whether a host who is done could end the round without cutting any person short. */
function waitsForBots({ hosting, me, racers }: View): boolean {
  return (
    hosting && me?.board !== undefined && racers.every(({ bot, board }) => bot || !isOpen(board))
  );
}

/** What a seated viewer without an open board is waiting for. */
function OwnStatus({ view, round }: RoundProps<LiveView>) {
  const board = view.me?.board;
  const mode = modeOf(round.settings);
  if (!view.me || isOpen(board) || round.state === 'over' || isSetter(view, round)) return null;
  const mayEnd = waitsForBots(view);
  const end = () => sendCommand(view.connection, 'end', { round: round.number });
  return (
    <section class="card own-status stack tight">
      <h2>
        {board
          ? t(
              `play.own.${timedOut(board) ? 'timedOut' : (board.status as 'solved' | 'failed' | 'quit')}`,
            )
          : t('play.seatedLate')}
      </h2>
      {board?.solution && <mode.Solution {...round} {...board} solution={board.solution} />}
      <Answers round={round} board={board} />
      {board && mode.PlayOn ? (
        <mode.PlayOn board={board} round={round} connection={view.connection} />
      ) : (
        <p class="muted">
          {mayEnd ? t('play.botsPlaying') : board ? t('play.othersPlaying') : t('play.playsNext')}
        </p>
      )}
      <div class="row">
        {mayEnd && (
          <Button kind="primary" onClick={end}>
            {t('people.end')}
          </Button>
        )}
        {!mode.PlayOn && <Share view={view} round={round} />}
      </div>
    </section>
  );
}

interface WatchViewProps extends RoundProps<LiveView> {
  /** Present for a viewer who could be voting instead. */
  onVote?(): void;
}

/** A running round, for a viewer with no open board. A club and a challenge have their own. */
export function WatchView(props: WatchViewProps) {
  const { view, round, onVote } = props;
  const [followedId, follow] = useState<string>();
  const followed = view.racers.find(({ id }) => id === followedId);
  return (
    <main class={classes('page watch', isSetter(view, round) && 'setting')}>
      <RoundBar view={view} round={round} />
      <div class="watch-status">
        <DeskOrJoinForm view={view} round={round} />
        <OwnStatus {...props} />
      </div>
      <div class="watch-field stack">
        <SpoilerButton view={view} />
        {followed && (
          <FollowedBoard
            key={followed.id}
            racer={followed}
            round={round}
            onClose={() => follow(undefined)}
          />
        )}
        {!followed && view.racers.length > 2 && (
          <p class="hint follow-hint">{t('audience.followHint')}</p>
        )}
        <Playfield view={view} round={round} followed={followedId} follow={follow} />
      </div>
      <div class="watch-side stack">
        {onVote && <Ballot view={view} round={round} />}
        <Preparation view={view} />
        <div class="card">
          <Standings view={view} round={round} />
        </div>
        {!hasDesk(props) && !waitsForBots(view) && <EndRound view={view} round={round} />}
      </div>
      <AudienceBar view={view}>
        {onVote && (
          <Button kind="primary" onClick={onVote}>
            {t('audience.vote')}
          </Button>
        )}
      </AudienceBar>
      <Countdown view={view} round={round} />
    </main>
  );
}
