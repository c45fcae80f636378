import type { Page } from '@playwright/test';
import { boardOf, button, guess, typeWord } from '../support/actions';
import { expect, test } from '../support/fixtures';

const ALLOWED = new Set('tilerace qr pin csv obs alt enter shift ana fancy hello'.split(' '));

/** All that a page shows or reads out, apart from what it marks as not language: tiles, keys, names, codes. */
function wordingOf(page: Page): Promise<string> {
  return page.evaluate(() => {
    const own = [...document.querySelectorAll('#app *')].flatMap((element) => [
      ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
      ...[...element.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE && !element.closest('[translate=no]'))
        .map((node) => node.textContent),
    ]);
    return [document.title, ...own].join(' ');
  });
}

async function latinWordsOn(page: Page): Promise<string[]> {
  const roomCode = /\b[2-9A-HJKMNP-Z]{6}\b/g;
  const words = (await wordingOf(page)).replace(roomCode, '').match(/\p{Script=Latin}{2,}/gu) ?? [];
  return [...new Set(words)].filter((word) => !ALLOWED.has(word.toLowerCase()));
}

test('bots, zones, seats and hard mode are all Korean, with one name for each thing', async ({
  guests,
}) => {
  const host = await guests.host({ club: true, zone: 'Asia/Seoul', hardMode: true });
  await host.send('join', { name: 'Ana' });
  await host.send('addBot', { skill: 'easy' });
  const ana = await guests.device({ as: host, locale: 'ko' });
  await ana.goto(`r/${host.code}`);
  await expect(boardOf(ana, '봇 1')).toBeVisible();
  await guess(ana, 'fancy');
  await typeWord(ana, 'hello');
  await expect(ana.locator('.rules-in-force .tag')).toHaveText('하드 모드');
  await expect(ana.getByRole('alert')).toContainText('하드 모드');

  await button(ana, '참가자와 순위').click();
  await button(ana, '게임 설정').click();
  await expect(ana.getByLabel('날짜 기준 지역').locator('option:checked')).toHaveText(
    '대한민국 시간',
  );
  await expect(ana.getByLabel('최대 인원').locator('option').first()).toHaveText('2');
  expect(await latinWordsOn(ana)).toEqual([]);
});
