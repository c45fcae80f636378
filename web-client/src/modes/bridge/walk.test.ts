import { expect, test } from 'vitest';
import { emojiWalk, isLastWave, panelState, stepsHeld } from './walk';

/** A board from steps such as "UO DX". A "?" is something that the viewer may not see. */
function board(steps: string, status = 'playing') {
  const seen = (part: string) => (part === '?' ? undefined : part);
  return {
    status,
    moves: steps.split(' ').map(([move, result]) => ({ move: seen(move), result: seen(result) })),
  };
}

test.each([
  ['UO DO', 'playing', 2],
  ['UO DX', 'fallen', 1],
  ['UO DX', 'quit', 1],
  ['UO ?-', 'failed', 1],
  ['?? ?? ??', 'fallen', 2],
])('%s, %s, has held %i steps', (steps, status, held) => {
  expect(stepsHeld(board(steps, status))).toBe(held);
});

test('a panel shows what somebody was seen to find there, and nothing is inferred', () => {
  const boards = [board('?O ?O ?O'), board('UO DX')];
  const states = [0, 1, 2].map((step) => [
    panelState(boards, step, 'U'),
    panelState(boards, step, 'D'),
  ]);
  expect(states).toEqual([
    ['held', undefined],
    [undefined, 'broken'],
    [undefined, undefined],
  ]);
});

test('a shared walk is the same whichever panels were taken', () => {
  for (const steps of ['UO DO UX', 'DO DO DX']) {
    expect(emojiWalk(board(steps), { bridgeLength: 5 })).toBe('🟩🟩💥⬜⬜🏁');
  }
});

test.each([
  ['two after the first crossing', 4, 2, true],
  ['one after the first crossing', 3, 2, false],
  ['three more than the steps', 8, undefined, true],
  ['two more than the steps', 7, undefined, false],
])(
  'the wave that is %s (try %i) is announced only if it is the last',
  (_, tries, crossedIn, last) => {
    const boards = [
      { status: 'playing', tries },
      { status: crossedIn ? 'solved' : 'quit', tries: crossedIn },
    ];
    expect(isLastWave(boards, { pace: 'lockstep', bridgeLength: 5 })).toBe(last);
    expect(isLastWave(boards, { pace: 'race', bridgeLength: 5 })).toBe(false);
  },
);
