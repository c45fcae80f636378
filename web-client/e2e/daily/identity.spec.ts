import { button, enterName, ownRows, typeWord } from '../support/actions';
import { nextDay, YESTERDAY_ZONE } from '../support/days';
import { expect, PHONE, test } from '../support/fixtures';
import { ANSWER } from '../support/server';

test('a guest from before the cookie gets one, and it brings them back once their storage is lost', async ({
  guests,
}) => {
  const self = await guests.host({ club: true, title: 'Family' });
  await self.send('join', { name: 'Ana' });
  await self.play('crane');
  const ana = await guests.device({ ...PHONE, as: self });
  await ana.goto('');
  await expect.poll(() => ana.context().cookies()).toMatchObject([{ httpOnly: true }]);

  await ana.evaluate(() => localStorage.clear());
  await ana.reload();
  await button(ana, 'Continue').tap();
  await expect(ownRows(ana)).toHaveText(['crane']);
});

test('someone who types their old name in another browser gets their seat back from the host', async ({
  guests,
}) => {
  const host = await guests.host({ club: true, zone: YESTERDAY_ZONE });
  await host.send('join', { name: 'Ana' });
  const before = await guests.rival(host.code, 'Ben');
  await before.play(ANSWER);
  await before.disconnect();
  await nextDay(host);
  await host.play(ANSWER);
  await host.until(({ online }) => !online.includes(before.id));

  const ben = await guests.device(PHONE);
  await ben.goto(`r/${host.code}`);
  await enterName(ben, 'ben');
  await expect(ben.getByRole('heading', { name: 'Is this you?' })).toBeVisible();
  await button(ben, 'Yes, ask the host').tap();
  const number = /\d{3}/.exec((await ben.getByText('Your number is').textContent()) ?? '')?.[0];

  const ana = await guests.device({ ...PHONE, as: host });
  await ana.goto('');
  await ana.getByText('Someone is asking for their seat back').tap();
  await expect(ana.locator('.claim-request')).toContainText(`the number ${number}`);
  await button(ana, 'Give the seat').tap();
  await typeWord(ben, ANSWER);
  await expect(ana.getByRole('row', { name: 'Ben' }).getByRole('cell').last()).toHaveText('2');
});

test('a room’s link has a preview with a picture, and the site has what it takes to install', async ({
  guests,
}) => {
  const page = await guests.device(PHONE);
  const sizeOf = (source: string) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, source);
  for (const game of ['wordle', 'bridge']) {
    await page.goto(`r/${(await guests.host({ game, title: '"<Ours>' })).code}`);
    await expect(page.locator('[property="og:title"]')).toHaveAttribute('content', '"<Ours>');
    const picture = await page.locator('[property="og:image"]').getAttribute('content');
    expect(await sizeOf(new URL(picture ?? '').pathname)).toBe('1200x630');
  }

  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data = '{}' } = await devtools.send('Page.getAppManifest');
  const { icons } = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(icons).toHaveLength(2);
  for (const { src, sizes } of icons) expect(await sizeOf(new URL(src, url).href)).toBe(sizes);
});
