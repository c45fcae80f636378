import { expect, test } from 'vitest';
import { script } from '../../script';
import { castOf } from '../cast';
import { labelsOf } from './labels';

const viewpoint = { seenAt: (spot: object) => spot, camera: { width: 400 } };
const round = { state: 'over', settings: { pace: 'race', bridgeLength: 1 } };

/** Where each label points once four have crossed. A walker's head is at their rank. */
function labelsFor(ownRank: number) {
  const racers = [1, 2, 3, 4].map((rank) => ({
    id: `p${rank}`,
    me: rank === ownRank,
    board: { status: 'solved', rank, tries: 1, moves: [{ move: 'U', result: 'O' }] },
  }));
  const cast = castOf(racers, round, script, { finale: true });
  const walkers = [...cast.podium.flat(), ...cast.crowds.flatMap(({ figures }) => figures)].map(
    (figure) => ({ figure, head: { x: figure.racer.board.rank, y: 0 } }),
  );
  expect(walkers).toHaveLength(4);
  return labelsOf(viewpoint, cast, { walkers, joined: () => true }, 'You').map(
    ({ lines, about }) => `${lines[0].words} at ${about.x}`,
  );
}

test('"You" points at the viewer on the podium, and at nobody if they stand behind it', () => {
  expect([labelsFor(2), labelsFor(4)]).toEqual([['You at 2'], []]);
});
