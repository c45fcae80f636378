import type { Page } from '@playwright/test';
import { button, guess } from '../support/actions';
import { expect, PHONE, test } from '../support/fixtures';

const WORDS: Record<string, string> = { 'for ships': 'harbor', 'a field': 'meadow' };

async function enterPin(page: Page, pin: string): Promise<void> {
  await page.getByRole('textbox', { name: 'PIN' }).fill(pin);
  await button(page, 'Sign in').click();
}

async function wordAsked(page: Page): Promise<string> {
  return WORDS[(await page.locator('.clue bdi').textContent()) ?? ''];
}

async function confirm(page: Page, label: string): Promise<void> {
  await button(page, label).click();
  await button(page, label).last().click();
}

test('a pupil starts homework on a shared tablet and ends it at home, and the teacher marks it', async ({
  guests,
}) => {
  const host = await guests.host({
    challenge: true,
    rivalsSee: 'nothing',
    word: 'list',
    wordCount: 2,
    hints: true,
  });
  await host.putWords('harbor\tfor ships\nmeadow\ta field');
  const teacher = await guests.device({ as: host });
  const [tablet, phone] = [await guests.device(PHONE), await guests.device(PHONE)];
  await teacher.goto(`r/${host.code}`);
  await button(teacher, 'Class list and PINs').click();
  await teacher.getByLabel('Pupils’ names').fill('1. Lucía\n2. Omar\n3. Yuna');
  await button(teacher, 'Add pupils').click();
  await expect(teacher.locator('.roster .pin')).toHaveCount(3);
  const [lucia, omar] = await teacher.locator('.roster .pin').allTextContents();
  await teacher.keyboard.press('Escape');
  await button(teacher, 'Open the homework').click();

  await Promise.all([tablet.goto(`r/${host.code}`), phone.goto(`r/${host.code}`)]);
  await enterPin(tablet, 'ZZZZZZ');
  await expect(tablet.locator('.problem')).toContainText('not a PIN of this class');
  await enterPin(tablet, lucia.toLowerCase());
  await button(tablet, 'Start').click();
  const hint = (await tablet.locator('.clue bdi').textContent()) ?? '';
  const first = WORDS[hint];
  await guess(tablet, 'harbur');
  await tablet.keyboard.type(`${first}\n`);
  await expect(tablet.locator('.clue bdi')).not.toHaveText(hint);
  await button(tablet, 'Stop for now').click();
  await expect(tablet.getByText('1 of 2 done')).toBeVisible();
  await button(tablet, 'Sign out of this device').click();
  await enterPin(tablet, omar);
  await expect(tablet.getByText('0 of 2 done')).toBeVisible();
  await expect(tablet.locator('main')).not.toContainText(new RegExp(`Lucía|${first}`));

  await enterPin(phone, lucia);
  await button(phone, 'Continue').click();
  await phone.keyboard.type(`${await wordAsked(phone)}\n`);
  await expect(phone.locator('.homework-result')).toContainText('1 of 2 right first time');
  await button(phone, 'Practise the words you missed').click();
  await phone.getByLabel('The word', { exact: true }).fill(first);
  await button(phone, 'Check').click();
  await expect(phone.getByText('You got them all right.')).toBeVisible();

  const marks = teacher.getByRole('row', { name: /Lucía/ }).locator('td');
  await expect(marks).toHaveText(['50%', '2/2', '1.5', '2', '1']);
  await expect(teacher.locator('.not-started p')).toHaveText('Omar, Yuna');
  await expect(teacher.locator('.mistakes')).toContainText('harbur');
  await teacher.getByLabel('Due').selectOption({ index: 9 });
  await host.until(({ settings }) => settings.days === 10);

  await confirm(teacher, 'End the homework');
  await expect(tablet.locator('.answers li')).toHaveCount(2);
  await button(teacher, 'Lucía').click();
  await confirm(teacher, 'Erase this pupil');
  await expect(teacher.getByRole('rowheader')).toHaveText(['Omar', 'Yuna']);
  await expect(phone.getByText('Type your PIN')).toBeVisible();
});
