import { lazy } from '../../ui/lazy';
import type { PlayProps } from '../props';
import { Play as WordPlay } from '../wordle/play/Play';
import type { BattleState } from './state';

const Fight = lazy(async () => (await import('./Fight')).Fight);

/** The word game's board and keys, under the clocks. They don't wait for the clocks' code. */
export function Play(props: PlayProps<BattleState>) {
  return (
    <>
      <Fight {...props} />
      <WordPlay {...props} />
    </>
  );
}
