/** The two-set keyboard. It is apart from hangul.ts so that a round can be typed before that loads. */

import type { KeyPress } from '../../../ui/device/keys';

export const KEY_ROWS: [string[], string[], string[]] = [
  [...'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ'],
  [...'ㅁㄴㅇㄹㅎㅗㅓㅏㅣ'],
  [...'ㅋㅌㅊㅍㅠㅜㅡ'],
];

const POSITIONS = 'QWERTYUIOPASDFGHJKLZXCVBNM';

export const SHIFTED: Record<string, string> = {
  ㅂ: 'ㅃ',
  ㅈ: 'ㅉ',
  ㄷ: 'ㄸ',
  ㄱ: 'ㄲ',
  ㅅ: 'ㅆ',
  ㅐ: 'ㅒ',
  ㅔ: 'ㅖ',
};

/** The keys that fill two tiles. */
export const COMPOUND_KEYS: Record<string, string> = {
  ㅃ: 'ㅂㅂ',
  ㅉ: 'ㅈㅈ',
  ㄸ: 'ㄷㄷ',
  ㄲ: 'ㄱㄱ',
  ㅆ: 'ㅅㅅ',
  ㅐ: 'ㅏㅣ',
  ㅔ: 'ㅓㅣ',
  ㅒ: 'ㅑㅣ',
  ㅖ: 'ㅕㅣ',
};

export function tilesOfKeys(keys: string): string {
  return [...keys].map((key) => COMPOUND_KEYS[key] ?? key).join('');
}

/** Goes by position, so it is the same with the input method on or off, and in any Latin layout. */
export function jamoOf({ code, key, shift }: KeyPress): string {
  const keys = KEY_ROWS.flat();
  const position = /^Key([A-Z])$/.exec(code)?.[1];
  const jamo = position && keys[POSITIONS.indexOf(position)];
  if (jamo) return (shift && SHIFTED[jamo]) || jamo;
  // A software keyboard reports no position.
  return keys.includes(key) || key in COMPOUND_KEYS ? key : '';
}
