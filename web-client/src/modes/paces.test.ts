import { expect, test } from 'vitest';
import type { Board, Round } from '../protocol/room';
import { atUsualPaces } from './paces';

test('a solver’s time leaves out the pauses before the solve, as the results do', () => {
  const { race } = atUsualPaces({} as never, { nightRounds: {} } as never);
  const pauses = [
    { from: 3000, until: 12_000 },
    { from: 20_000, until: 50_000 },
  ];
  const board = { status: 'solved', moves: [{ at: 14_440 }] } as Board;
  const round = { startsAt: 1000, pauses } as Round;
  expect(race.ranking.tieBreak?.(board, round)).toBe('time 0:04.44');
});
