import { button, heading } from '../support/actions';
import { expect, test } from '../support/fixtures';

test('a language is fetched when it is chosen, and is the only one after a reload', async ({
  guests,
}) => {
  const page = await guests.device();
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(...(/(?<=assets\/)(en|es|ko)(?=-)/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.goto('');
  await button(page, 'Language, display and sound').click();
  expect(fetched).toEqual(['en']);

  await page.getByRole('radio', { name: '한국어' }).click();
  await expect(page.getByRole('dialog')).toContainText('언어, 화면, 소리');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');

  await page.reload();
  await expect(heading(page)).toContainText('문제는 하나');
  expect(fetched).toEqual(['en', 'ko', 'ko']);
});

test('a language that can’t be fetched leaves the page as it was, and says why', async ({
  guests,
}) => {
  const page = await guests.device();
  await page.route('**/assets/ko-*.js', (route) => route.abort());
  await page.goto('');
  await button(page, 'Language, display and sound').click();
  await page.getByRole('radio', { name: '한국어' }).click();

  await expect(page.locator('dialog .problem')).toContainText('The server can’t be reached');
  await expect(page.getByRole('radio', { name: 'English', exact: true })).toBeChecked();
});

test('a language chosen under the first storage format is kept', async ({ guests }) => {
  const page = await guests.device();
  await page.addInitScript(() => localStorage.setItem('tilerace.preferences', '{"language":"ko"}'));
  await page.goto('');
  await expect(heading(page)).toContainText('문제는 하나');
});
