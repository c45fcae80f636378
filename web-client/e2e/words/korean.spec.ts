import type { Page } from '@playwright/test';
import { convertHangulToQwerty } from 'es-hangul';
import {
  anaPlaying,
  announcements,
  button,
  choose,
  draftRow,
  heading,
  ownRows,
  playToday,
} from '../support/actions';
import { expect, SMALL_PHONE, test } from '../support/fixtures';

const KOREAN_PHONE = { ...SMALL_PHONE, locale: 'ko-KR' };

/** A key's name goes on to say what is known of it. */
async function tapKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await button(page.locator('.keyboard'), new RegExp(`^${key}`)).tap();
}

/** Types as a real keyboard does with the input method off. */
async function typeKorean(page: Page, word: string): Promise<void> {
  for (const letter of convertHangulToQwerty(word)) {
    const key = `Key${letter.toUpperCase()}`;
    await page.keyboard.press(/[A-Z]/.test(letter) ? `Shift+${key}` : key);
  }
}

test('a Korean phone of 320 px plays today’s Korean word from one tap, and shares and reviews it', async ({
  guests,
}) => {
  const other = await guests.host({ language: 'ko' });
  await other.send('join', { name: 'Ben' });
  await other.send('start');
  await other.send('end');
  const { spelling: answer = '', daily } = other.room.round ?? {};

  const ana = await guests.device(KOREAN_PHONE);
  await ana.goto('');
  await playToday(ana);
  await expect(heading(ana)).toHaveText('여섯 칸 우리말 단어를 입력하세요');
  const syllables = draftRow(ana).locator('.spelling');
  await tapKeys(ana, '쌍자음', 'ㄲ', 'ㅐ');
  await expect(draftRow(ana).locator('.tile')).toHaveText(['ㄱ', 'ㄱ', 'ㅏ', 'ㅣ', '', '']);
  await expect(syllables).toHaveText('깨');
  await tapKeys(ana, '지우기', '지우기', 'ㄱ', 'ㅜ', 'ㄱ', 'ㅂ');
  await expect(syllables).toHaveText('국ㅂ');
  await tapKeys(ana, 'ㅏ', 'ㅐ');
  await expect(ana.getByRole('alert')).toContainText('한 칸만 남았어요');
  await tapKeys(ana, 'ㅂ', '입력');
  await expect(ownRows(ana).locator('.spelling')).toHaveText('국밥');
  await expect(announcements(ana).last()).toHaveText(/^1번째 시도: 국밥: ㄱ /);
  for (const part of ['.own-board .word-grid', '.own-board .spelling', '.keyboard'])
    await expect(ana.locator(part).first()).toBeInViewport({ ratio: 0.99 });

  const sizes = await ana.evaluate(() =>
    [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
      .filter(({ name, entryType }) => entryType === 'navigation' || /\.(js|css)$/.test(name))
      .map((entry) => (entry as PerformanceResourceTiming).encodedBodySize),
  );
  expect(
    sizes.filter((size) => size > 0),
    'as many as English loads, and the script for syllables with its library',
  ).toHaveLength(6);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(110_000);

  await typeKorean(ana, answer);
  await expect(syllables).toHaveText(answer);
  await ana.keyboard.press('Enter');
  await expect(ana.locator('.club .boards .spelling').last()).toHaveText(answer);
  await ana.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(ana, '친구에게 도전장 보내기').tap();
  await ana.getByRole('dialog').getByRole('textbox').fill('민지');
  await button(ana, '다음').tap();
  await button(ana, '링크 보내기').tap();
  await expect
    .poll(() => ana.evaluate(() => navigator.clipboard.readText()))
    .toMatch(
      new RegExp(
        `^Tilerace · 숨은 단어 · 우리말 6칸 · #${daily?.day}\\n내 기록은 2/6. 도전해 보세요!\\n\\n.{6}\\n🟩{6}\\n`,
        'u',
      ),
    );
  await button(ana, '닫기').tap();
  await ana.getByRole('link', { name: '복기' }).tap();
  await expect(ana.locator('.guess-notes .spelling')).toHaveText(['국밥', answer]);
});

test('a real keyboard types by position with the input method on, and Shift makes a double', async ({
  guests,
}) => {
  const { ana, self } = await anaPlaying(guests, { settings: { language: 'ko', wordLength: 5 } });
  const devtools = await ana.context().newCDPSession(ana);
  const SHIFT = 8;
  // Windows reports "Process", and macOS the jamo.
  for (const [code, key, modifiers] of [
    ['KeyX', 'Process', 0],
    ['KeyH', 'ㅗ', 0],
    ['KeyR', 'Process', SHIFT],
    ['KeyL', 'ㅣ', 0],
  ] as const)
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key, modifiers });
  await expect(draftRow(ana)).toHaveText('ㅌㅗㄱㄱㅣ토끼');
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    code: 'Enter',
    key: 'Process',
  });
  await self.until(() => self.board?.moves.length);
  expect(self.board?.moves).toMatchObject([{ move: 'ㅌㅗㄱㄱㅣ', spelling: '토끼' }]);
});

test('a Korean browser starts a Korean club, can choose English, and the host picks the length', async ({
  guests,
}) => {
  const ana = await guests.device(KOREAN_PHONE);
  await ana.goto('');
  await button(ana, '서로 시간이 안 맞나요?').tap();
  await button(ana, '클럽 만들기').tap();
  await expect(ana.locator('.lobby')).toContainText('우리말 6칸 · 데일리 클럽');

  await ana.goto('');
  await ana.locator('.home-language').selectOption('en');
  await ana.reload();
  await button(ana, '친구와 하기').first().tap();
  await expect(ana.locator('.lobby')).toContainText('영어 5글자');
  await button(ana, '설정').tap();
  await choose(ana, '8');
  await expect(ana.locator('.lobby')).toContainText('영어 8글자');
  await choose(ana, '우리말');
  await expect(ana.locator('.lobby')).toContainText('우리말 6칸');
});

test('Korean is played as bare tiles if the script for syllables never comes', async ({
  guests,
}) => {
  const { ana } = await anaPlaying(guests, {
    settings: { language: 'ko' },
    prepare: (page) => page.route(/hangul.*\.js$/, (route) => route.abort()),
  });
  await typeKorean(ana, '국밥');
  await expect(draftRow(ana)).toHaveText('ㄱㅜㄱㅂㅏㅂ');
  await ana.keyboard.press('Enter');
  await expect(ownRows(ana).locator('.spelling')).toHaveText('국밥');
});
