import { useRef } from 'preact/hooks';
import { useGameKeys } from '../../../ui/device/keys';
import type { PlayProps } from '../../props';
import { Grid } from '../board/Row';
import { sharesRows, TurnLog } from '../board/TurnLog';
import { knownLetters } from '../board/tiles';
import { lexiconOf } from '../lexicon';
import { LastAnswer } from '../several/LastAnswer';
import type { WordState } from '../state';
import { Keyboard } from './Keyboard';
import { useTyping } from './useTyping';
import './play.css';

export function Play(props: PlayProps<WordState>) {
  const { me, racers } = props;
  // A board loses its `puzzle` when the round ends, and stays on the screen a moment longer.
  const faced = useRef(props.round.puzzle);
  faced.current = me.board.puzzle ?? faced.current;
  const round = { ...props.round, puzzle: faced.current };
  const shared = sharesRows({ racers, round });
  const visibleMoves = shared ? racers.flatMap((racer) => racer.board.moves) : me.board.moves;
  const lexicon = lexiconOf(round);
  const { drafts, press } = useTyping(props, lexicon, visibleMoves);
  useGameKeys((pressed) => press(pressed.key, lexicon.keyOf(pressed), pressed.repeated));

  return (
    <>
      <LastAnswer board={me.board} />
      <div class="word-stage">
        {shared ? (
          <TurnLog racers={racers} round={round} drafts={drafts} />
        ) : (
          <Grid board={me.board} setup={round} drafts={drafts} />
        )}
      </div>
      <Keyboard
        alphabet={lexicon}
        known={knownLetters(visibleMoves)}
        press={(key) => press(key, key.length === 1 ? key : '')}
      />
    </>
  );
}
