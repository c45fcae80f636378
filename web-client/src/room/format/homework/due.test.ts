import { expect, test } from 'vitest';
import { deadlines } from './due';

const terms = { days: 1, dueTime: '23:59', zone: 'America/New_York' };
const at = (time: string) => Date.parse(`2026-${time}Z`);
const startsAt = at('03-06T12:00');

test('a due time stays on the room’s clock when that goes forward or back', () => {
  const spring = deadlines(terms, { startsAt, endsAt: at('03-08T04:59') }, at('03-07T12:00'));
  expect(spring({ days: 3 })).toBe(at('03-10T03:59'));
  expect(spring({ days: 2, dueTime: '08:30' })).toBe(at('03-08T12:30'));
  expect(spring({ days: 2, dueTime: '02:30' })).toBe(at('03-08T07:30'));

  const autumn = deadlines(terms, undefined, at('10-31T02:00'));
  expect(autumn({})).toBe(at('11-01T03:59'));
  expect(autumn({ days: 2 })).toBe(at('11-02T04:59'));
  expect(autumn({ days: 2, dueTime: '01:30' })).toBe(at('11-01T05:30'));
});

test('without a due time days are 24 hours long, and an outage’s extra time is kept', () => {
  const round = { startsAt, endsAt: at('03-07T17:00') };
  const dueAfter = deadlines({ ...terms, dueTime: undefined }, round, startsAt);
  expect(dueAfter({ days: 3 })).toBe(at('03-09T17:00'));
});
