import { expect, test } from 'vitest';
import type { Player } from '../../games/game';
import type { Board, Round } from '../../protocol/room';
import { ActivityTracker } from './activity';

const race = { startsAt: 0, settings: { pace: 'race' } } as Round;
const turns = { startsAt: 0, settings: { pace: 'turns' } } as Round;

function pupil(board: Partial<Board>, away = false): Player {
  const whole = { version: 1, status: 'playing', onTurn: true, moves: [{ at: 5000 }], ...board };
  return { id: 'ana', away, board: whole } as Player;
}

test('a minute without a move is stuck, and a move ends that', () => {
  const progress = new ActivityTracker();
  expect(progress.groupOf(pupil({}), race, 64_999)).toBe('playing');
  expect(progress.groupOf(pupil({}), race, 65_000)).toBe('stuck');
  const moved = pupil({ version: 2, moves: [{ at: 66_000 }] });
  expect(progress.groupOf(moved, race, 66_000)).toBe('playing');
});

test('neither waiting for a turn nor a pause counts', () => {
  const progress = new ActivityTracker();
  expect(progress.groupOf(pupil({ onTurn: false }), turns, 100_000)).toBe('playing');
  expect(progress.groupOf(pupil({ version: 2 }), turns, 200_000)).toBe('playing');
  expect(progress.groupOf(pupil({ version: 2 }), { ...turns, paused: true }, 400_000)).toBe(
    'playing',
  );
  expect(progress.groupOf(pupil({ version: 2 }), turns, 401_000)).toBe('playing');
});

test('someone who is done is not missed when they go offline', () => {
  const progress = new ActivityTracker();
  expect(progress.groupOf(pupil({ status: 'solved' }, true), race, 0)).toBe('solved');
  expect(progress.groupOf(pupil({}, true), race, 0)).toBe('offline');
});
