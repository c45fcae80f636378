import { expect, test } from 'vitest';
import { crossingOf, nextSoloLength, recordCrossing, starsOf } from './solo';

/** A replay of tries such as "OOX", with a second between steps. */
function replay(...tries: string[]) {
  let at = 5000;
  return tries.flatMap((results, index) => {
    const moves = [...results].map((result) => {
      at += 1000;
      return { result, at };
    });
    const boards = moves.map((_, step) => ({ tries: index + 1, moves: moves.slice(0, step + 1) }));
    return boards.map((board) => ({ seats: [{ id: 'ana', board }] }));
  });
}

test('a first fall at a step is luck, and any later one is forgetting', () => {
  const crossing = crossingOf(replay('OX', 'X', 'OX', 'OOX', 'OOO'), 'ana', 0);
  expect(crossing).toEqual({ millis: 10_000, falls: 4, forgotten: 2 });
  expect([0, 1, 2, 3, 45].map((forgotten) => starsOf({ forgotten }))).toEqual([3, 2, 1, 0, 0]);
});

test('the wait at each unknown step is taken off the time', () => {
  expect(crossingOf(replay('OX', 'OOO'), 'ana', 800).millis).toBe(4000 - 2 * 800);
});

test('the best is the least forgotten, then the quickest, and a star leads to a longer bridge', () => {
  const record = (round: string, forgotten: number, millis: number, length = 6) =>
    recordCrossing(length, { round, forgotten, millis, falls: 9 }).round;
  expect(record('a', 3, 9000)).toBe('a');
  expect(nextSoloLength()).toBe(6);
  expect(record('b', 0, 20_000)).toBe('b');
  expect(record('c', 1, 5000)).toBe('b');
  expect(record('d', 0, 19_000)).toBe('d');
  expect(nextSoloLength()).toBe(8);
  expect(record('e', 0, 90_000, 20)).toBe('e');
  expect(nextSoloLength()).toBe(20);
});
