import { expect, test } from 'vitest';
import type { Player } from '../../modes/props';
import type { Board, Round } from '../../protocol/room';
import { groupOf } from './activity';

const round = { startsAt: 0 } as Round;

function pupil(board: Partial<Board>, away = false): Player {
  const whole = { version: 1, status: 'playing', onTurn: true, moves: [{ at: 5000 }], ...board };
  return { id: 'ana', away, board: whole } as Player;
}

test('a minute without a move is stuck, from the last move or else from the start', () => {
  expect(groupOf(pupil({}), round, 64_999)).toBe('playing');
  expect(groupOf(pupil({}), round, 65_000)).toBe('stuck');
  expect(groupOf(pupil({ moves: [] }), round, 60_000)).toBe('stuck');
});

test('neither coming late, nor waiting for a turn, nor a pause counts', () => {
  expect(groupOf(pupil({ moves: [], awaitedSince: 90_000 }), round, 100_000)).toBe('playing');
  expect(groupOf(pupil({ onTurn: false }), round, 100_000)).toBe('playing');
  expect(groupOf(pupil({}), { ...round, paused: true }, 400_000)).toBe('playing');
  const resumed = { ...round, pauses: [{ from: 10_000, until: 400_000 }] };
  expect(groupOf(pupil({}), resumed, 401_000)).toBe('playing');
});

test('someone who is done is not missed when they go offline', () => {
  expect(groupOf(pupil({ status: 'solved' }, true), round, 0)).toBe('solved');
  expect(groupOf(pupil({}, true), round, 0)).toBe('offline');
});
