import { Camera } from '../../src/modes/bridge/scene/painter/camera';
import {
  anaPlaying,
  announcements,
  boardOf,
  button,
  practise,
  roomCodeOf,
} from '../support/actions';
import { otherLane, stopClock } from '../support/bridge';
import { expect, PHONE, test } from '../support/fixtures';

const MARKS = '.strip :is(.held, .broken)';

test('a hidden rival marks no panel, a retry wipes the marks, and a panel can be tapped', async ({
  guests,
}) => {
  const settings = { game: 'bridge', pace: 'race', bridgeLength: 20 };
  const { ana, rivals } = await anaPlaying(guests, { settings, rivals: ['Ben'], device: PHONE });
  const way = await rivals[0].walkTo(19);
  await expect(ana.locator('.strip > span').nth(19).locator('u')).toBeVisible();
  await expect(ana.locator(MARKS)).toHaveCount(0);

  // The steps after the wrong one are tapped ahead, and must not be played.
  await ana.keyboard.type(`${way[0]}${otherLane(way[1])}UU`);
  await expect(ana.getByText('You fell at step 2.').first()).toBeVisible();
  await button(ana, 'Try again').tap();
  await expect(ana.getByText('Step 1: which panel holds?')).toBeVisible();
  await expect(ana.locator(MARKS)).toHaveCount(0);

  const picture = ana.locator('.scene-picture[data-tappable]');
  const { width = 0, height = 0 } = (await picture.boundingBox()) ?? {};
  const { x, y } = new Camera(width, height, 20).project(0.5, way[0] === 'U' ? 0.55 : -0.55);
  await picture.tap({ position: { x, y } });
  await expect(ana.locator('.strip .held')).toHaveCount(1);
  await ana.keyboard.type(way.slice(1).join(''));
  await expect(ana.locator('.strip .held')).toHaveCount(19);
  await expect(ana.locator('.strip > b')).toHaveCSS('--step', '19');
});

test('a rival’s walk is seen and heard with its fall, and then fades everywhere', async ({
  guests,
}) => {
  const { ana, self, rivals } = await anaPlaying(guests, {
    settings: { game: 'bridge', pace: 'turns', bridgeLength: 20 },
    rivals: ['Ben'],
    prepare: (page) => page.clock.install(),
  });
  const [ben] = rivals;
  while (self.board?.status !== 'fallen') await self.play('U');
  const breaks = self.board.moves.length === 1 ? 'U' : 'D';
  await expect(ana.getByText('Watch, and remember the way.')).toBeVisible();
  await expect(ana.locator(MARKS)).toHaveCount(0);

  await stopClock(ana);
  await ben.play(breaks);
  const panel = breaks === 'U' ? 'Up' : 'Down';
  const map = boardOf(ana, 'Ben').locator('.step-map');
  await expect(map).toHaveAccessibleName(`${panel} ✕`);
  await expect(ana.locator('.strip .broken')).toHaveCount(1);
  await expect(announcements(ana).filter({ hasText: 'Ben:' })).toHaveText(
    `Ben: ${panel} breaks. Fell at step 1.`,
  );

  await ana.clock.resume();
  await expect(map).toHaveAccessibleName('This walk has faded.');
  await expect(
    ana.locator(`${MARKS}, .rivals .step-map :is(.held, .broken):not(.between)`),
  ).toHaveCount(0);
});

test('alone there are stars, a personal best and a longer bridge', async ({ guests }) => {
  const self = await guests.host();
  const ana = await guests.device({ ...PHONE, as: self });
  await ana.goto('');
  await practise(ana, 'Cross the bridge');
  await expect(ana.locator('.strip i')).toHaveCount(2 * 6);
  await self.enter(roomCodeOf(ana));
  await self.walkTo(6);
  await expect(ana.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(ana.getByRole('definition')).toHaveText([
    / s$/,
    `${(self.board?.tries ?? 0) - 1}`,
    '0',
  ]);
  await expect(ana.getByText('Your best on 6 steps!')).toBeVisible();
  await expect(ana.locator('.medal')).toHaveCount(0);

  await button(ana, 'Next bridge: 8 steps').tap();
  await expect(ana.locator('.strip i')).toHaveCount(2 * 8);
});

test('the sound switch is on the scene, and the controls work if the scene fails to load', async ({
  guests,
}) => {
  const settings = { game: 'bridge', pace: 'race' };
  const { ana, self } = await anaPlaying(guests, {
    settings,
    device: { reducedMotion: 'no-preference' },
  });
  await button(ana, 'Sounds').click();
  await expect(button(ana, 'Sounds')).toHaveAttribute('aria-pressed', 'true');
  await ana.keyboard.press('u');
  await expect(ana.locator(MARKS)).toHaveCount(1);

  await ana.route(/Scene-.*\.js/, (route) => route.abort());
  await ana.reload();
  await expect(ana.getByText('The picture could not be loaded.')).toBeVisible();
  await ana.keyboard.press(self.board?.status === 'fallen' ? 'r' : 'u');
  await self.until(() => self.board?.version === 2);
});
