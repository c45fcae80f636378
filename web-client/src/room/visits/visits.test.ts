import { expect, test } from 'vitest';
import type { Room } from '../../protocol/room';
import { recentVisits, rememberVisit } from './visits';

test('only the latest visits are kept, even of challenges, which each past word makes', () => {
  for (let day = 1; day <= 100; day++) {
    const room = { code: `DAY${day}`, settings: { game: 'wordle', challenge: true }, seats: [] };
    rememberVisit(room as unknown as Room);
  }

  const codes = recentVisits().map(({ code }) => code);
  expect([codes.length, codes[0], codes.at(-1)]).toEqual([20, 'DAY100', 'DAY81']);
});
