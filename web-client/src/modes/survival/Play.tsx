import { t } from '../../i18n/texts';
import { isOpen } from '../../protocol/room';
import { placesOf } from '../../room/standings/ranking';
import { Icon } from '../../ui/Icon';
import { LazyScene } from '../bridge/scene/LazyScene';
import { useControls, waitingPrompt } from '../bridge/useControls';
import type { PlayProps } from '../props';
import { closingWords, describeStake } from './board';
import { script } from './script';
import type { SurvivalBoard, SurvivalRound, SurvivalState } from './state';
import './controls.css';

function promptFor(board: SurvivalBoard, round: SurvivalRound): string {
  const { pot = 0 } = round;
  if (board.pending && board.moves.at(-1)?.move === 'W') return t('survival.youWait');
  const waiting = waitingPrompt(board);
  if (waiting) return waiting;
  if (board.status === 'solved') return t('bridge.across');
  if (!isOpen(board)) return closingWords(board, round);
  return t(board.lives === 1 && board.points ? 'survival.lastLife' : 'survival.dare', { pot });
}

/** What the player has to lose. */
function Stake({ me, racers, round }: PlayProps<SurvivalState>) {
  const { lives, points = 0 } = me.board;
  const place = placesOf(racers).get(me.id);
  return (
    <div class="stake" role="img" aria-label={describeStake(me.board)}>
      <span>
        {Array.from({ length: round.settings.lives }, (_, life) => (
          <span key={life} class={life < lives ? 'life' : 'life lost'}>
            <Icon name="heart" />
          </span>
        ))}
      </span>
      <b key={points}>{points}</b>
      {points > 0 && racers.length > 1 && place && <small>{t('room.place', { place })}</small>}
    </div>
  );
}

export function Play(props: PlayProps<SurvivalState>) {
  const { me, racers, round } = props;
  const { control, onStep } = useControls(props, script, { w: 'W' });
  return (
    <>
      <LazyScene racers={racers} round={round} script={script} onStep={onStep} />
      <div class="bridge-controls survival" aria-busy={me.board.pending}>
        <div class="bridge-prompt">
          <p>{promptFor(me.board, round)}</p>
          <Stake {...props} />
        </div>
        {control('U', 'primary', 'up')}
        {control('D', 'primary', 'down')}
        {control('W', 'plain wait', 'pause')}
      </div>
    </>
  );
}
