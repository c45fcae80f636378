/** Codes leave out 0, 1, I, L and O, which tells them from most words. */
const CODE = /^[2-9A-HJKMNP-Z]{6}$/i;
const HANGUL = /\p{Script=Hangul}/u;

/** A word of a sentence can look like a code, so one with a digit comes first, and then capitals. */
const LIKELIEST_FIRST = [/\d.*[a-z]|[a-z].*\d/i, /^[A-Z]+$/, /./];

function codesAmong(words: string[]): string[] {
  const possible = words.filter((word) => CODE.test(word));
  const likeliest = LIKELIEST_FIRST.map((kind) => possible.filter((word) => kind.test(word)));
  return likeliest.find((codes) => codes.length > 0) ?? [];
}

function latinCodesIn(input: string): string[] {
  const plain = input.normalize('NFKC');
  const whole =
    /\/r\/([a-z0-9]{6})(?![a-z0-9])/i.exec(plain) ??
    /^[^a-z0-9]*([a-z0-9]{6})(?:#.*|[^a-z0-9]*)$/i.exec(plain.replace(/[\s-]/g, ''));
  return whole?.[1] ? [whole[1]] : codesAmong(plain.split(/[^a-z0-9]+/i));
}

/**
 * The room codes in what somebody typed or pasted: in any case, with spaces, in a link or a
 * sentence, or typed with the Korean layout on. More than one means that it is not clear which.
 */
export async function roomCodesIn(input: string): Promise<string[]> {
  let codes = latinCodesIn(input);
  if (codes.length === 0 && HANGUL.test(input)) {
    const { convertHangulToQwerty } = await import('./qwerty');
    codes = codesAmong([convertHangulToQwerty(input.normalize('NFC')).replace(/[\s-]/g, '')]);
  }
  return [...new Set(codes.map((code) => code.toUpperCase()))];
}
