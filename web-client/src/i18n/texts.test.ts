import { expect, test } from 'vitest';
import { bestLanguage } from './languages';
import { language, loadLanguage, t } from './texts';

test('a count takes the plural of its language', async () => {
  expect([1, 2].map((n) => t('bridge.tries', { n }))).toEqual(['1 try', '2 tries']);
  await loadLanguage('ko');
  expect(t('bridge.tries', { n: 2 })).toBe('2번 시도');
});

test.each(['\\u202e', '\\x41', 'a\\b', '{name}', '#', '$&'])(
  'the name %s is shown as it is',
  (name) => {
    expect(t('results.wins', { name })).toBe(`${name} wins!`);
  },
);

test('the language that was asked for last wins', async () => {
  const seen: string[] = [];
  const stop = language.subscribe((tag) => seen.push(tag));
  await Promise.all([loadLanguage('ko'), loadLanguage('en')]);
  stop();
  expect(seen).toEqual(['en']);
});

test('a visitor gets the first of their languages that has a catalogue, or else English', () => {
  expect(bestLanguage(['', 'tlh', 'KO-kr', 'en'])).toBe('ko');
  expect(bestLanguage(['kok'])).toBe('en');
});
