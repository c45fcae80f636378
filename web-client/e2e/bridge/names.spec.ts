import type { Page } from '@playwright/test';
import { stopClock } from '../support/bridge';
import { expect, test } from '../support/fixtures';

/** Fourteen characters, of the widest in each script. */
const NAMES = ['WWWWWWMMMMMMAB', '남궁제갈선우황보사공독고가나', 'MMMMMMWWWWWWCD'];

/** The words on the scene, or for a label that cannot be read, what is wrong with it. */
function readLabels(page: Page): Promise<string[]> {
  return page.locator('.scene').evaluate((scene) => {
    const shown = (selector: string) =>
      [...scene.querySelectorAll<HTMLElement>(selector)].filter(
        (one) => getComputedStyle(one).visibility === 'visible',
      );
    const frame = scene.getBoundingClientRect();
    const everything = shown('.scene-label, .scene-overlay > *');
    const faultOf = (label: HTMLElement) => {
      const { left, right, top, bottom } = label.getBoundingClientRect();
      const covered = everything.some((other) => {
        const box = other.getBoundingClientRect();
        const meets = box.left < right && left < box.right && box.top < bottom && top < box.bottom;
        return other !== label && meets;
      });
      if (covered) return 'covered: ';
      if (left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom)
        return 'cut: ';
      return Number.parseFloat(getComputedStyle(label).fontSize) < 18 ? 'small: ' : '';
    };
    return shown('.scene-label span')
      .map((line) => faultOf(line.parentElement as HTMLElement) + line.dataset.words)
      .sort();
  });
}

test('the big screen’s scene shows long names whole, apart and at 18 px, and so does its podium', async ({
  guests,
}) => {
  const host = await guests.host({ game: 'bridge', pace: 'race', bridgeLength: 3 });
  const players = [];
  for (const name of NAMES) players.push(await guests.rival(host.code, name));
  await host.send('start');
  const screen = await guests.device({
    viewport: { width: 1920, height: 1080 },
    reducedMotion: 'no-preference',
  });
  await screen.clock.install();
  await screen.goto(`r/${host.code}/screen`);
  await stopClock(screen);
  /** Lets time pass until just these are shown. */
  const expectNames = (names: string[]) =>
    expect
      .poll(() => screen.clock.fastForward(250).then(() => readLabels(screen)), { intervals: [0] })
      .toEqual(names.toSorted());

  await expectNames(NAMES);
  for (const [seat, player] of players.entries()) await player.walkTo(2 - seat);
  await expect(screen.locator('.strip u')).toHaveCount(2);
  await screen.clock.fastForward(1000);
  await expectNames(NAMES);

  for (const player of players) await player.walkTo(3);
  const finaleIsUp = () => screen.clock.fastForward(250).then(() => screen.isVisible('.finale'));
  await expect.poll(finaleIsUp, { intervals: [0] }).toBe(true);
  await expect(screen.locator('.podium bdi')).toHaveText(NAMES);
});
