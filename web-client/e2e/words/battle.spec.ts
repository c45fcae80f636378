import {
  announcements,
  button,
  chooseMode,
  draftRow,
  inSettings,
  typeWord,
} from '../support/actions';
import { expect, SMALL_PHONE, test } from '../support/fixtures';

test('a Battle tells who hit whom, takes keys throughout, and has a comeback', async ({
  guests,
}) => {
  const host = await guests.host({ word: 'list' });
  await host.putWords('apple');
  await host.send('join', { name: 'Ana' });
  const rivals = [await guests.rival(host.code, 'Ben'), await guests.rival(host.code, 'Cy')];
  const page = await guests.device({ as: host, ...SMALL_PHONE });
  await page.goto(`r/${host.code}`);
  await chooseMode(page, 'Hidden Word', 'Battle');
  await inSettings(page, () => page.getByLabel('Time on each clock').selectOption('60'));
  const screen = await guests.device();
  await screen.goto(`r/${host.code}/screen`);
  await button(page, 'Start the game').click();
  await expect(screen.locator('.ring')).toContainText('3 standing');
  const name = (await page.locator('.fight-rival bdi').first().textContent()) ?? '';
  const hunter = rivals[name === 'Ben' ? 0 : 1];
  const news = page.locator('.fight-news');

  await page.keyboard.type('app');
  await hunter.play('apple');
  await expect(news).toHaveText(`${name} hit you: −15 s`);
  await expect(announcements(page).filter({ hasText: `${name} hit you` })).toHaveCount(1);
  await hunter.play('apple', 'apple', 'apple');
  await expect(page.getByRole('timer', { name: 'Your clock' })).toHaveText('Down');
  await expect(screen.locator('.ring')).toContainText('The last two!');
  await expect(draftRow(page)).toHaveText('app');
  await expect(page.locator('.keyboard')).toBeInViewport({ ratio: 1 });

  await typeWord(page, 'le');
  await expect(news).toHaveText('You’re back!');
  await expect(screen.locator('.battle-feed p').first()).toHaveText('Ana is back!');
  await hunter.play('apple', 'apple', 'apple');
  await host.send('end');
  await expect(page.locator('.knockouts li')).toContainText([
    `${name} knocked Ana out`,
    `${name} knocked Ana down`,
  ]);
});
