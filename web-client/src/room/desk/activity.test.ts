import { expect, test } from 'vitest';
import type { Player } from '../../modes/props';
import type { Board, Round } from '../../protocol/room';
import { ActivityTracker } from './activity';

const round = { startsAt: 0 } as Round;

function pupil(board: Partial<Board>, away = false): Player {
  const whole = { version: 1, status: 'playing', onTurn: true, moves: [{ at: 5000 }], ...board };
  return { id: 'ana', away, board: whole } as Player;
}

test('a minute without a move is stuck, and a move ends that', () => {
  const progress = new ActivityTracker({ moves: 'freely' });
  expect(progress.groupOf(pupil({}), round, 64_999)).toBe('playing');
  expect(progress.groupOf(pupil({}), round, 65_000)).toBe('stuck');
  const moved = pupil({ version: 2, moves: [{ at: 66_000 }] });
  expect(progress.groupOf(moved, round, 66_000)).toBe('playing');
});

test('neither waiting for a turn nor a pause counts', () => {
  const progress = new ActivityTracker({ moves: 'inTurn' });
  expect(progress.groupOf(pupil({ onTurn: false }), round, 100_000)).toBe('playing');
  expect(progress.groupOf(pupil({ version: 2 }), round, 200_000)).toBe('playing');
  expect(progress.groupOf(pupil({ version: 2 }), { ...round, paused: true }, 400_000)).toBe(
    'playing',
  );
  expect(progress.groupOf(pupil({ version: 2 }), round, 401_000)).toBe('playing');
});

test('someone who is done is not missed when they go offline', () => {
  const progress = new ActivityTracker({ moves: 'freely' });
  expect(progress.groupOf(pupil({ status: 'solved' }, true), round, 0)).toBe('solved');
  expect(progress.groupOf(pupil({}, true), round, 0)).toBe('offline');
});
