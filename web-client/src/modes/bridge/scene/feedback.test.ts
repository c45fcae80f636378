import { afterEach, expect, test, vi } from 'vitest';
import { giveFeedback } from './feedback';

const device = vi.hoisted(() => ({ still: false }));

vi.mock('../../../state/preferences', () => ({
  preferences: { value: { sound: false } },
  prefersReducedMotion: () => device.still,
}));

afterEach(() => vi.unstubAllGlobals());

function step(outcome: string, { me = true, tense = true } = {}): void {
  const cast = { together: true, path: '' };
  giveFeedback([{ racer: { me, board: {} }, step: 1, outcome, tense }], cast, cast, 800);
}

test('the viewer feels their own unknown steps, and no rival’s, unless they asked for stillness', () => {
  const vibrate = vi.fn();
  vi.stubGlobal('navigator', { vibrate });
  step('broke', { me: false });
  step('held', { tense: false });
  for (const outcome of ['pending', 'held', 'broke']) step(outcome);
  device.still = true;
  step('broke');
  device.still = false;
  expect(vibrate.mock.calls.flat()).toEqual([[12, 190, 12, 190, 20], [25], [140, 50, 260]]);
});

test('a browser without vibration, as Safari is, plays on', () => {
  vi.stubGlobal('navigator', {});
  expect(() => step('broke')).not.toThrow();
});
