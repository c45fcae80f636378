import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusGame, useGameKeys } from '../../../ui/device/keys';
import type { PlayProps } from '../../props';
import { Grid } from '../board/Row';
import { sharesRows, TurnLog } from '../board/TurnLog';
import { knownLetters } from '../board/tiles';
import { lexiconOf } from '../lexicon';
import { LastAnswer } from '../several/LastAnswer';
import type { WordState } from '../state';
import { Keyboard } from './Keyboard';
import { TextInput } from './TextInput';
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
  const { drafts, press, write } = useTyping(props, lexicon, visibleMoves);
  useGameKeys((pressed) => {
    // People type a phrase with its gaps, which are on the board already.
    if (pressed.text && lexicon.gaps?.includes(pressed.text)) return true;
    return press(pressed.key, lexicon.keyOf(pressed), pressed.repeated);
  });
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, main')) focusGame();
  }, []);
  // English and Korean go by key, so that they can be typed with any input method left on.
  const composed = lexicon.accents || !['en', 'ko'].includes(lexicon.language);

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
      {composed && <TextInput typed={() => props.moves.state.value.typed} write={write} />}
      <Keyboard
        lexicon={lexicon}
        known={knownLetters(visibleMoves)}
        press={(key) => press(key, key.length === 1 ? key : '')}
      />
    </>
  );
}
