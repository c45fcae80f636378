import { expect, test } from 'vitest';
import { t } from '../../i18n/texts';
import { whyNoVotes } from './noVotes';

test.each([
  [{ onTurn: true }, false, 'The first vote starts the clock'],
  [{ onTurn: true }, true, 'Vote before the clock runs out'],
  [{ onTurn: true, misses: 1 }, true, 'Vote now, or the audience is out!'],
  [{ onTurn: false, misses: 1 }, false, 'Voting opens on the audience’s turn'],
])('on the board %j, with a clock running: %s, voters read "%s"', (board, timed, words) => {
  expect(t(whyNoVotes(board, timed))).toBe(words);
});
