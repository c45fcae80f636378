import {
  announcements,
  button,
  chooseMode,
  heading,
  inSettings,
  ownRows,
  typeWord,
} from '../support/actions';
import { expect, SMALL_PHONE, test } from '../support/fixtures';

const WORDS: Record<string, string> = { 'a yellow fruit': 'banana', 'a small fruit': 'fig' };

test('a board moves on at once, with the last answer in sight, and the results list every word', async ({
  guests,
}) => {
  const host = await guests.host({ word: 'list', hints: true });
  await host.putWords('banana,a yellow fruit\nfig,a small fruit');
  await host.send('join', { name: 'Ana' });
  await guests.rival(host.code, 'Ben');
  const page = await guests.device({ as: host, ...SMALL_PHONE });
  await page.goto(`r/${host.code}`);
  await inSettings(page, () => page.getByLabel('Words in a round').selectOption('5'));
  await button(page, 'Start the game').click();
  await expect(heading(page)).toHaveText('Word 1 of 2');
  const hint = (await page.locator('.clue bdi').textContent()) ?? '';
  const first = WORDS[hint];
  const second = first === 'fig' ? 'banana' : 'fig';

  await typeWord(page, first);
  await expect(page.locator('.last-answer')).toHaveText(`Solved: ${first} · ${hint}`);
  await expect(announcements(page).filter({ hasText: `${first}. ${hint}. Word 2` })).toHaveCount(1);
  await typeWord(page, 'z'.repeat(second.length));
  await expect(ownRows(page)).toHaveText(['z'.repeat(second.length)]);
  await expect(page.locator('.keyboard')).toBeInViewport({ ratio: 1 });

  await host.send('end');
  await expect(page.locator('.answers b')).toHaveText([first, second]);
  await expect(page.locator('.podium')).toContainText('1 solved');
  await chooseMode(page, 'Hidden Word', 'Take turns');
});
