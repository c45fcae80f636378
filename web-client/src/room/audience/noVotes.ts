import type { Board } from '../../protocol/room';

/** The id of the text on an empty ballot. `timed` is whether a clock of the round runs for the audience's board. */
export function whyNoVotes(board: Board | undefined, timed: boolean) {
  if (board?.picked) return 'audience.picked';
  if (!board?.onTurn) return 'audience.notOurTurn';
  if (board.misses) return 'audience.lastChance';
  return timed ? 'audience.voteInTime' : 'audience.noVotes';
}
