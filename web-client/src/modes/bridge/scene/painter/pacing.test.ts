import { expect, test } from 'vitest';
import { Pacing } from './pacing';

function animate(pacing: Pacing, gap: number, frames = 20): void {
  for (let frame = 0; frame < frames; frame++) pacing.wantsPicture(gap, true);
}

test('one long frame changes nothing, and a slow device is coarse only while there is action', () => {
  const pacing = new Pacing();
  animate(pacing, 16);
  pacing.wantsPicture(500, true);
  expect(pacing.coarse).toBe(false);

  animate(pacing, 50);
  expect(pacing.coarse).toBe(true);
  expect([pacing.wantsPicture(16, false), pacing.coarse]).toEqual([true, false]);
  expect(pacing.wantsPicture(50, false)).toBe(false);
  expect([pacing.wantsPicture(100, true), pacing.coarse]).toEqual([true, true]);
});

test('a device gets sharp action again only after it has kept up for long', () => {
  const pacing = new Pacing();
  const coarseAfter = (easyFrames: number) => {
    animate(pacing, 16, easyFrames);
    pacing.wantsPicture(16, false);
    animate(pacing, 16);
    return pacing.coarse;
  };
  animate(pacing, 50);
  expect([coarseAfter(200), coarseAfter(1200)]).toEqual([true, false]);
});

test.each([
  { display: 17, coarseGap: 30, still: true },
  { display: 17, coarseGap: 18, still: false },
  { display: 33, coarseGap: 33, still: false },
])('a device that stutters even when coarse gets still pictures: %o', (device) => {
  const pacing = new Pacing();
  for (const frame of [0, 1]) pacing.noteFrame(frame * device.display);

  animate(pacing, 50, 4);
  animate(pacing, device.coarseGap, 100);

  expect(pacing.tooSlow).toBe(device.still);
});
