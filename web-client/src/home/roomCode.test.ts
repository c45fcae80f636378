import { expect, test } from 'vitest';
import { roomCodesIn } from './roomCode';

test.each([
  'K7M2QX',
  ' k7m 2qx ',
  'k7m-2qx',
  'K7M2QX.',
  '여기 https://example.org/r/K7M2QX로 와',
  'Join (https://example.org/r/K7M2QX) now',
  'Ｋ７Ｍ２ＱＸ',
  'https://example.org/play/r/K7M2QX/screen',
  'the code is K7M2QX',
  'Thanks! Answer by 8: k7m2qx (K7M2QX)',
  '8시에 방 코드 K7M2QX로 들어와',
  'ㅏ7ㅡ2ㅂㅌ',
  'ㅏ7ㅡ 2ㅃㅌ',
])('"%s" names the room', async (input) => expect(await roomCodesIn(input)).toEqual(['K7M2QX']));

test.each([
  ['thanks, the code is WXKPTR', 'WXKPTR'],
  ['ㅏ3ㅅ6ㅛㅗ', 'K3T6YH'],
  ['과3쇼', 'RHK3TY'],
  ['과3쇼'.normalize('NFD'), 'RHK3TY'],
])('"%s" names %s', async (input, code) => expect(await roomCodesIn(input)).toEqual([code]));

test.each(['', 'K7M2Q', 'K7M2QXX', '방코드여섯자', 'https://example.org/', 'please let me in'])(
  '"%s" names none',
  async (input) => expect(await roomCodesIn(input)).toEqual([]),
);

test('of two codes, neither is guessed to be the right one', async () =>
  expect(await roomCodesIn('not K7M2QX but K3T6YH')).toEqual(['K7M2QX', 'K3T6YH']));
