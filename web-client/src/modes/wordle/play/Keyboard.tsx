import { useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/Icon';
import type { Mark } from '../board/tiles';
import { capitals, casingOf, isMark, staysSmall } from '../language/letters';
import type { Lexicon } from '../lexicon';
import './keyboard.css';

const MARK_HOLDER = '◌';

function labelOf(key: string, mark: Mark | undefined, language: string): string {
  if (key === 'Enter') return t('wordle.enter');
  if (key === 'Backspace') return t('wordle.erase');
  if (key === 'Shift') return t('wordle.shift');
  if (isMark(key)) return t('wordle.addMark', { mark: MARK_HOLDER + key });
  const letter = capitals(key, language);
  return mark ? `${letter}, ${t(`wordle.mark.${mark}`)}` : letter;
}

function faceOf(key: string, language: string) {
  if (key === 'Backspace') return <Icon name="erase" />;
  if (key === 'Shift') return <Icon name="shift" />;
  if (key === 'Enter') return t('wordle.enter');
  return (
    <span class={classes(staysSmall(key) && 'small-letter')} lang={casingOf(language)}>
      {isMark(key) ? MARK_HOLDER + key : key}
    </span>
  );
}

interface KeyboardProps {
  lexicon: Lexicon;
  known: Map<string, Mark>;
  /** Takes a letter, `Enter` or `Backspace`. */
  press(key: string): void;
}

export function Keyboard({ lexicon, known, press }: KeyboardProps) {
  const { keyRows, shifted, tilesOf, language } = lexicon;
  const [top = [], middle = [], bottom = []] = keyRows.slice(-3);
  const [shift, setShift] = useState(false);
  const rows = [
    ...keyRows.slice(0, -3),
    top.map((key) => (shift && shifted?.[key]) || key),
    shifted ? ['Shift', ...middle] : middle,
    ['Enter', ...bottom, 'Backspace'],
  ];
  /** A compound key is ruled out with either of its tiles, and is never known to be in the word. */
  const markOf = (key: string): Mark | undefined => {
    const ruledOut =
      key.length === 1 && [...tilesOf(key)].some((tile) => known.get(tile) === 'absent');
    return ruledOut ? 'absent' : known.get(key);
  };
  const tap = (key: string) => {
    setShift(key === 'Shift' && !shift);
    if (key !== 'Shift') press(key);
  };
  return (
    <div
      role="application"
      tabIndex={-1}
      class={classes('keyboard', shifted && 'two-set')}
      style={{ '--rows': rows.length }}
      translate={false}
      aria-label={t('wordle.keyboard')}
    >
      {rows.map((keys, row) => (
        <div
          key={row}
          class={classes(
            row < rows.length - 3 && 'extra',
            keys === middle && keys.length < top.length && 'indented',
          )}
        >
          {keys.map((key) => (
            <button
              key={key}
              type="button"
              class={classes('key', markOf(key), key.length > 1 && key.toLowerCase())}
              aria-label={labelOf(key, markOf(key), language)}
              aria-pressed={key === 'Shift' ? shift : undefined}
              // A clicked key must not keep the focus, or a real Enter would press it again.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => tap(key)}
            >
              {faceOf(key, language)}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
