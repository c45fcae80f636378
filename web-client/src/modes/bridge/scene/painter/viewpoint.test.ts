import { expect, test } from 'vitest';
import { Camera } from './camera';
import { SLIDE, Viewpoint } from './viewpoint';

/** Pans by one step, and gives the camera's position in each frame. */
function pan(mode: 'fine' | 'coarse') {
  const viewpoint = new Viewpoint(new Camera(390, 500, 20), 5);
  const positions = Array.from({ length: 90 }, (_, frame) => {
    viewpoint.advance({ focus: 6, tense: true }, frame * 16, 16, mode);
    expect(Math.abs(viewpoint.camera.x - viewpoint.x)).toBeLessThanOrEqual(SLIDE + 1e-9);
    return viewpoint.camera.x;
  });
  return { viewpoint, moves: new Set(positions).size };
}

test('a coarse pan ends on the same place with a few moves of the camera', () => {
  const [fine, coarse] = [pan('fine'), pan('coarse')];
  expect(fine.moves).toBeGreaterThan(30);
  expect(coarse.moves).toBeLessThanOrEqual(4);
  for (const { viewpoint } of [fine, coarse])
    expect(viewpoint.seenAt(viewpoint.camera.project(6, 0)).x).toBeCloseTo(195, -0.5);
});
