import { expect, test } from 'vitest';
import { t } from '../../i18n/texts';
import { closingWords, moment, shareText, tally } from './board';

test('a last life is a moment, unless everybody began with one', () => {
  const lineFor = (lives: number, atStart: number) =>
    moment({ status: 'playing', lives }, { settings: { lives: atStart } })?.line('Ana');
  expect([lineFor(2, 3), lineFor(1, 3), lineFor(1, 1)]).toEqual([
    undefined,
    'Ana is on the last life',
    undefined,
  ]);
});

test('a tally shows lives only while the player is in', () => {
  expect(tally({ status: 'playing', lives: 2, points: 1 })).toBe('♥\uFE0E2 · 1 coin');
  expect(tally({ status: 'failed', lives: 0 })).toBe('0 coins');
});

test('a shared board tells dares from waits, and names no panel', () => {
  const moves = [
    { move: 'U', result: 'O' },
    { move: 'W', result: 'O' },
    { move: 'D', result: 'X' },
  ];
  expect(shareText({ moves }, { settings: { bridgeLength: 4 } })).toBe('💰🟦💥⬜🏁');
});

test('a joint winner is not told that they are out when the host ends the round', () => {
  const told = (lives: number) =>
    closingWords({ status: 'failed', rank: 1, lives }, { state: 'over' });
  expect([told(2), told(0)]).toEqual([t('play.over'), 'You are out.']);
});
