import type { Page, Route } from '@playwright/test';
import { button, choose, enterName, guess, inSettings, roomCodeOf } from '../support/actions';
import { expect, PHONE, SMALL_PHONE, test } from '../support/fixtures';

const MEANINGS: Record<string, string> = {
  harvest: '수확, 추수',
  word: 'a "unit" of <b>speech</b>; 낱말',
};

async function openListDialog(teacher: Page): Promise<void> {
  await teacher.goto('');
  await button(teacher, 'Teach with your words').click();
}

function understood(teacher: Page) {
  return teacher.getByRole('region', { name: 'Words and meanings' }).getByRole('listitem');
}

test('a teacher pastes a list, sees what was skipped, plays it through, and finds it saved next time', async ({
  guests,
}) => {
  const teacher = await guests.device(PHONE);
  await openListDialog(teacher);
  const rows = Object.entries(MEANINGS).map((cells) => cells.join('\t'));
  await teacher
    .getByLabel('Paste your words')
    .fill([...rows, 'ice cream\t아이스크림', 'ox\t황소'].join('\n'));
  await button(teacher, 'Use these words').click();
  const listed = rows.map((row) => row.replace('\t', ' '));
  await expect(understood(teacher)).toHaveText(listed);
  await expect(teacher.getByRole('region', { name: '2 skipped' }).getByRole('listitem')).toHaveText(
    [/^ice cream.*Line 3: more than one word$/s, /^ox.*Line 4: under 3 tiles$/s],
  );
  await teacher.getByLabel('Save in this browser as').fill('Week 12');
  await button(teacher, 'Save and close').click();
  await inSettings(teacher, async () => {
    await teacher.getByLabel('Meaning as a hint').check();
    await teacher.getByText('More settings').click();
    await teacher.getByLabel('Countdown').selectOption('Off');
  });

  const code = roomCodeOf(teacher);
  const pupil = await guests.device(SMALL_PHONE);
  const screen = await guests.device();
  await Promise.all([pupil.goto(`r/${code}`), screen.goto(`r/${code}/screen`)]);
  await enterName(pupil, 'Ben');
  const played = [];
  for (const start of ['Start the game', 'Next word (1 left)']) {
    await button(teacher, start).click();
    const hint = await pupil.locator('.play .round-head bdi').textContent();
    const word = Object.keys(MEANINGS).find((one) => MEANINGS[one] === hint) ?? '';
    await expect(screen.locator('.round-head .clue')).toContainText(MEANINGS[word]);
    await guess(pupil, 'z'.repeat(word.length));
    await pupil.keyboard.type(`${word}\n`);
    for (const page of [pupil, screen]) {
      await expect(page.locator('.meaning')).toHaveText(MEANINGS[word]);
      await expect(page.locator('.meaning')).toBeInViewport({ ratio: 0.99 });
    }
    played.push(word);
  }
  expect(played.sort()).toEqual(Object.keys(MEANINGS));

  await openListDialog(teacher);
  await button(teacher, /^Week 12/).click();
  await expect(understood(teacher)).toHaveText(listed);
  await expect(teacher.locator('.list-skipped')).toHaveCount(0);
});

test('a file goes as it is, a workbook is told what to do, and a second column can be read either way', async ({
  guests,
}) => {
  const teacher = await guests.device();
  await openListDialog(teacher);
  const pick = (name: string, buffer: Buffer) =>
    teacher.getByLabel('Pick a file').setInputFiles({ name, buffer, mimeType: '' });

  await pick('words.xlsx', Buffer.from('PK\x03\x04\x14\0\x06\0\b\0\0\0!\0[Content_Types].xml'));
  await expect(teacher.locator('.problem')).toContainText('CSV');
  await pick('huge.txt', Buffer.alloc(600_000, 'apple\n'));
  await expect(teacher.locator('.problem')).toContainText('512 KB');

  await pick('Opposites.txt', Buffer.from('\ufeffbig\tsmall\r\nhot\tcold\r\n', 'utf16le'));
  await expect(teacher.getByLabel('Save in this browser as')).toHaveValue('Opposites');
  for (const [option, words] of [
    ['More words', ['big', 'small', 'hot', 'cold']],
    ['Meanings', ['big small', 'hot cold']],
  ] as const) {
    await choose(teacher, option);
    await expect(understood(teacher)).toHaveText([...words]);
  }
});

test('on a slow line a choice of the second column shows at once, and the last of two counts', async ({
  guests,
}) => {
  const teacher = await guests.device();
  await openListDialog(teacher);
  await teacher.getByLabel('Paste your words').fill('big\tsmall\nhot\tcold');
  await button(teacher, 'Use these words').click();
  await choose(teacher, 'Meanings');
  await expect(understood(teacher)).toHaveText(['big small', 'hot cold']);

  const held: Route[] = [];
  await teacher.route('**/words?*', (route) => held.push(route));
  await choose(teacher, 'More words');
  await choose(teacher, 'Meanings');
  for (const words of [
    ['big', 'small', 'hot', 'cold'],
    ['big small', 'hot cold'],
  ]) {
    await expect.poll(() => held.length).toBe(1);
    await held.pop()?.continue();
    await expect(understood(teacher)).toHaveText(words);
    await expect(teacher.getByRole('radio', { name: 'Meanings', exact: true })).toBeChecked();
  }
});

test('boards of 3 and of 12 tiles, English and Korean, fit 320 px with their letters readable', async ({
  guests,
}) => {
  const host = await guests.host({ word: 'list', hints: true });
  const self = await guests.rival(host.code, 'Ana');
  await guests.rival(host.code, 'Ben');
  const ana = await guests.device({ as: self, ...SMALL_PHONE });
  await ana.goto(`r/${host.code}`);
  for (const [word, miss, tiles] of [
    ['cat', 'wow', 3],
    ['refrigerator', 'wwwwwwwwwwww', 12],
    ['고구마바나나', '가나다라마바', 12],
  ] as const) {
    await host.putWords(`${word}\t${'아주 길고 긴 뜻풀이예요. '.repeat(13)}`);
    await host.send('start');
    await self.play(miss);
    const row = ana.locator('.own-board .played');
    await expect(row.locator('.tile')).toHaveCount(tiles);
    for (const part of [...(await row.locator('span').all()), ana.locator('.keyboard')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const size = await row
      .locator('.tile')
      .first()
      .evaluate((tile) => getComputedStyle(tile).fontSize);
    expect(Number.parseFloat(size), word).toBeGreaterThanOrEqual(12);
    await host.send('end');
    await expect(ana.locator('.word-solution .tile').last()).toBeInViewport({ ratio: 0.99 });
    expect(await ana.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});
