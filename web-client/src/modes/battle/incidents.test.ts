import { expect, test } from 'vitest';
import { describe, describeTo, fallsOf, fieldOf, incidentsBetween, threatOf } from './incidents';
import type { BattleBoard, Fighter } from './state';

function fighter(name: string, board: Partial<BattleBoard>): Fighter {
  return { id: name, name, board: { falls: [], suddenDeathAt: 240_000, ...board } } as Fighter;
}

const ana = fighter('Ana', { lifeEndsAt: 90_000 });
const byAna = { by: 'Ana', millis: 20_000 };
const bens = [
  fighter('Ben', { lifeEndsAt: 50_000 }),
  fighter('Ben', { lifeEndsAt: 35_000, hit: { by: 'Ana', count: 1 } }),
  fighter('Ben', { down: true, hit: { by: 'Ana', count: 2 }, falls: [byAna] }),
  fighter('Ben', { lifeEndsAt: 70_000, hit: { by: 'Ana', count: 2 }, falls: [byAna] }),
  fighter('Ben', { hit: { by: 'Ana', count: 2 }, falls: [byAna, { millis: 70_000 }] }),
];

function toldTo(viewer: string): string[] {
  return bens.slice(1).flatMap((ben, index) => {
    const before = [ana, ...bens.slice(index, index + 1)];
    return incidentsBetween(before, [ana, ben]).map((one) => describeTo(viewer, one, [ana, ben]));
  });
}

test('each blow is told once, to its victim, its author and everybody else', () => {
  expect(toldTo('Ben')).toEqual([
    'Ana hit you: −15 s',
    'Ana knocked you down',
    'You’re back!',
    'Your time ran out',
  ]);
  expect(toldTo('Ana').slice(0, 2)).toEqual(['You hit Ben: −15 s', 'You knocked Ben down!']);
  expect(toldTo('Cy')).toEqual([
    'Ana hit Ben',
    'Ana knocked Ben down',
    'Ben is back!',
    'Ben ran out of time',
  ]);
});

test('at the end, a fall with no comeback after it is a knockout', () => {
  const told = (fighters: Fighter[]) => fallsOf(fighters).map((fall) => describe(fall, fighters));
  expect(told([ana, ...bens.slice(2, 3)])).toEqual(['Ana knocked Ben out']);
  expect(told([ana, ...bens.slice(4)])).toEqual(['Ben ran out of time', 'Ana knocked Ben down']);
});

test('the last two and sudden death are called', () => {
  const fighters = [ana, fighter('Cy', { lifeEndsAt: 1 }), ...bens.slice(2, 3)];
  expect(fieldOf(fighters)).toBe('The last two!');
  expect([219_000, 230_000, 240_000].map((now) => threatOf(fighters, now))).toEqual([
    undefined,
    'Sudden death in 0:10',
    'Sudden death: no more time to win',
  ]);
});
