import { button } from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';

const IN_BROWSER = [
  { name: 'Week 2', words: [{ word: 'meadow', meaning: '초원' }, { word: 'harbor' }] },
  { name: '1주차', words: [{ word: '사과', meaning: 'apple' }] },
];

test('a browser’s lists follow their teacher to another device, where two classes get one as homework', async ({
  guests,
}) => {
  const self = await guests.host();
  const laptop = await guests.device({ as: self });
  await laptop.goto('');
  await laptop.evaluate(
    (lists) => localStorage.setItem('tilerace.wordLists', JSON.stringify(lists)),
    IN_BROWSER,
  );
  await laptop.reload();
  await expect.poll(() => laptop.evaluate(() => localStorage['tilerace.wordLists'])).toBe('[]');

  const phone = await guests.device({ as: self, ...PHONE, timezoneId: 'Asia/Seoul' });
  await phone.goto('teach');
  const lists = phone.getByRole('region', { name: 'Word lists' }).locator('.teach-name');
  await expect(lists).toHaveText(['Week 2 2 words · English', '1주차 1 word · Korean']);
  for (const name of ['7A', '7B']) {
    await button(phone, 'Add a class').click();
    await phone.getByLabel('Name of the class').fill(name);
    await phone.locator('dialog textarea').fill('Ana\nBen');
    await phone.locator('dialog textarea ~ .button').click();
    await expect(phone.getByRole('dialog', { name })).toContainText('Ben');
    await phone.keyboard.press('Escape');
  }

  await button(phone, 'Homework').first().click();
  await phone.getByLabel('7A').check();
  await phone.getByLabel('7B').check();
  await phone.getByLabel('Due').selectOption('3');
  await phone.getByLabel('Time').selectOption('08:30');
  await button(phone, 'Get the 2 links').click();
  await expect(phone.locator('.homework-link .qr')).toHaveCount(2);
  await expect(button(phone, 'Print the slips')).toHaveCount(2);
  const link = await phone.getByRole('region', { name: '7B' }).getByText(/^http/).textContent();
  const room = await phone.request.get(`api/rooms/${link?.split('/').pop()}`);
  expect(await room.json()).toMatchObject({
    roster: true,
    settings: { title: '7B · Week 2', days: 3, wordCount: 2, rivalsSee: 'nothing', hints: true },
  });
  await phone.keyboard.press('Escape');
  await phone.getByLabel('Class', { exact: true }).selectOption('7A');
  await expect(phone.getByRole('region', { name: 'Rooms' }).getByRole('listitem')).toHaveText([
    /^7A · Week 2 Due .* 08:30 · 0 done/,
  ]);
  await phone.getByRole('link', { name: 'Report' }).click();
  await expect(phone.getByText(/^7A · Week 2 · .* · 2 players$/)).toBeVisible();
});
