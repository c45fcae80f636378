import { expect, test } from 'vitest';
import { commentary } from './commentary';
import type { BridgeBoard, BridgeRound } from './state';

function lineFor(steps: number) {
  const moves = Array(steps).fill({ move: 'U', result: 'O', at: 0 });
  const board: BridgeBoard = { version: 0, status: 'playing', onTurn: true, tries: 1, moves };
  const round = { settings: { bridgeLength: 4 } } as BridgeRound;
  return commentary.moment(board, round)?.line('Ana');
}

test('the last step is a moment', () => {
  expect([lineFor(2), lineFor(3)]).toEqual([undefined, 'Ana is one step from the far side']);
});
