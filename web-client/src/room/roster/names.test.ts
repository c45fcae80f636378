import { expect, test } from 'vitest';
import { namesIn } from './names';

test.each([
  'Ana Ruiz\n김민지',
  '\uFEFF Ana  Ruiz \r\n\r\n김민지\r\n',
  '1. Ana Ruiz\n2)김민지',
  '1\tAna\tRuiz\n2\t김민지\t',
])('%j has two names', (text) => {
  expect(namesIn(text)).toEqual(['Ana Ruiz', '김민지']);
});

test('a comma or a number that belongs to a name stays', () => {
  expect(namesIn('Ruiz, Ana\n3번 김민지\n17')).toEqual(['Ruiz, Ana', '3번 김민지', '17']);
});
