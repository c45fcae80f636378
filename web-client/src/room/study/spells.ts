import type { Card } from '../../modes/features';

function lettersOf(text: string): string {
  return text.normalize('NFC').replace(/[^\p{L}\p{M}]/gu, '');
}

/** Case, spaces and punctuation don't count. Accents do, unless the word was played without them. */
export function spells(
  typed: string,
  { written, played = written }: Card,
  language: string,
): boolean {
  const same = new Intl.Collator(language, { sensitivity: 'accent' });
  return [written, played].some((form) => same.compare(lettersOf(typed), lettersOf(form)) === 0);
}
