import type { Page } from '@playwright/test';
import { rowsOf, workbookOf } from '../../src/modes/wordle/list/workbook/workbook.test-support';
import { button, enterName, guess, inSettings, roomCodeOf } from '../support/actions';
import { expect, type Guests, PHONE, SMALL_PHONE, test } from '../support/fixtures';

const MEANINGS: Record<string, string> = {
  harvest: '수확, 추수',
  word: 'a "unit" of <b>speech</b>; 낱말',
};

async function openListDialog(guests: Guests, device?: typeof PHONE): Promise<Page> {
  const host = await guests.host({ word: 'list', familyFriendly: true });
  const teacher = await guests.device({ as: host, ...device });
  await teacher.goto(`r/${host.code}`);
  await button(teacher, 'Add your words').click();
  return teacher;
}

function understood(teacher: Page) {
  return teacher.getByRole('region', { name: 'Words and meanings' }).locator('label');
}

test('a teacher pastes a list, sees what was skipped, plays it through, and finds it saved next time', async ({
  guests,
}) => {
  const teacher = await openListDialog(guests, PHONE);
  const rows = Object.entries(MEANINGS).map((cells) => cells.join('\t'));
  await teacher
    .getByLabel('Paste your words')
    .fill([...rows, 'ice cream\t아이스크림', 'I\t나'].join('\n'));
  await button(teacher, 'Preview').click();
  const listed = rows.map((row) => row.replace('\t', ' '));
  await expect(understood(teacher)).toHaveText([...listed, 'ice cream 아이스크림']);
  await expect(teacher.getByRole('region', { name: '1 left out' })).toContainText(
    'I Line 4: under 2 tiles',
  );
  await teacher.getByRole('checkbox', { name: 'ice cream' }).uncheck();
  await teacher.getByLabel('Save as').fill('Week 12');
  await button(teacher, 'Use 2 words').click();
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

  await teacher.goto('teach');
  await button(teacher, /^Week 12/).click();
  await expect(understood(teacher)).toHaveText(listed);
  await expect(teacher.locator('.list-skipped')).toHaveCount(0);
});

test('a teacher picks a workbook’s sheet and columns, splits a line, and is asked for the language', async ({
  guests,
}) => {
  const teacher = await openListDialog(guests);
  const pick = (name: string, content: Uint8Array) =>
    teacher
      .getByLabel('Pick a file')
      .setInputFiles({ name, buffer: Buffer.from(content), mimeType: '' });

  await pick('Padded.xlsx', workbookOf({ Padded: ' '.repeat(21 * 1024 * 1024) }));
  await expect(teacher.locator('.problem')).toContainText('too large');
  await pick(
    'Year 8.xlsx',
    workbookOf({
      Spelling: rowsOf(['ice cream'], ['cat dog']),
      Family: rowsOf(['English', 'Spanish'], ['child', 'niño'], ['mother', 'madre']),
    }),
  );
  await button(teacher, 'Split cat dog').click();
  await expect(understood(teacher)).toHaveText(['ice cream', 'cat', 'dog']);

  await teacher.getByLabel('Sheet').selectOption('Family');
  await teacher.getByLabel('Words are in').selectOption('2');
  await expect(understood(teacher)).toHaveText(['niño child', 'madre mother']);
  await button(teacher, 'Use 2 words').click();
  await expect(teacher.locator('.problem')).toContainText('which language');
  await button(teacher, 'Spanish').click();
  await expect(teacher.getByLabel('Save as')).toHaveValue('Family');
  await button(teacher, 'Use 2 words').click();
  await expect(teacher.getByRole('dialog')).toHaveCount(0);
  const room = await teacher.request.get(`api/rooms/${roomCodeOf(teacher)}`);
  expect(await room.json()).toMatchObject({ settings: { language: 'es' }, words: { listSize: 2 } });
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
