import { t } from '../../../i18n/texts';
import { MISSED } from '../../../protocol/room';
import { preferences } from '../../../state/preferences';
import { capitals } from '../language/letters';
import type { Guess, WordBoard } from '../state';

export const TRIES = 6;

/** From least known to most. */
const MARKS = ['absent', 'present', 'correct'] as const;
export type Mark = (typeof MARKS)[number];

export function markAt(result: string | undefined, place: number): Mark | undefined {
  return MARKS['APC'.indexOf(result?.[place] ?? MISSED)];
}

/** The best that any guess has shown for each letter: a spare copy doesn't grey out its key. */
export function knownLetters(moves: Guess[]): Map<string, Mark> {
  const known = new Map<string, Mark>();
  for (const mark of MARKS) {
    for (const { move = '', result } of moves) {
      for (const [place, letter] of [...move].entries()) {
        if (markAt(result, place) === mark) known.set(letter, mark);
      }
    }
  }
  return known;
}

export function isJamo(tiles = ''): boolean {
  return /[ㄱ-ㅣ]/.test(tiles);
}

/** Whether the board shows syllables, which need room beside its rows. */
export function isSpelled({ moves }: WordBoard): boolean {
  return moves.some(({ move, spelling }) => spelling && isJamo(move));
}

export function isWinning(result: string | undefined): boolean {
  return /^C+$/.test(result ?? '');
}

/** "X/6" is kept for a board that used up its tries, and not one that was cut short. */
export function triesUsed({ status, tries }: WordBoard): string {
  if (status !== 'failed' && status !== 'quit') return `${tries}/${TRIES}`;
  if (tries === TRIES) return `X/${TRIES}`;
  return tries === 0 ? t('wordle.noGuess') : t('wordle.unsolved');
}

export function describeGuess(
  { move, result, spelling }: Partial<Guess> = {},
  language?: string,
): string {
  if (result === MISSED) return t('wordle.missed');
  if (!result) return t('wordle.hiddenGuess');
  const tiles = [...result].map((_, place) =>
    `${capitals(move?.[place] ?? '', language)} ${t(`wordle.mark.${markAt(result, place) ?? 'absent'}`)}`.trim(),
  );
  return (spelling ? `${spelling}: ` : '') + tiles.join(', ');
}

export function emojiGrid({ moves }: WordBoard, length: number, breaks: number[] = []): string {
  const [correct, present] = preferences.value.highContrast ? ['🟦', '🟧'] : ['🟩', '🟨'];
  const emoji = { correct, present, absent: '⬜', missed: '⬛' };
  const row = ({ result }: Guess) =>
    Array.from(
      { length },
      (_, place) => (breaks.includes(place) ? ' ' : '') + emoji[markAt(result, place) ?? 'missed'],
    ).join('');
  return moves.map(row).join('\n');
}
