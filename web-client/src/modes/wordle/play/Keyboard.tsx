import { useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/Icon';
import type { Mark } from '../board/tiles';
import type { Alphabet } from '../lexicon';
import './keyboard.css';

function labelOf(key: string, mark: Mark | undefined): string {
  if (key === 'Enter') return t('wordle.enter');
  if (key === 'Backspace') return t('wordle.erase');
  if (key === 'Shift') return t('wordle.shift');
  return mark ? `${key.toUpperCase()}, ${t(`wordle.mark.${mark}`)}` : key.toUpperCase();
}

function faceOf(key: string) {
  if (key === 'Backspace') return <Icon name="erase" />;
  if (key === 'Shift') return <Icon name="shift" />;
  return key === 'Enter' ? t('wordle.enter') : key;
}

interface KeyboardProps {
  alphabet: Alphabet;
  known: Map<string, Mark>;
  /** Takes a letter, `Enter` or `Backspace`. */
  press(key: string): void;
}

export function Keyboard({ alphabet, known, press }: KeyboardProps) {
  const {
    keyRows: [top, middle, bottom],
    shifted,
    tilesOf,
  } = alphabet;
  const [shift, setShift] = useState(false);
  const rows = [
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
    <fieldset
      class={classes('keyboard', shifted && 'two-set')}
      translate={false}
      aria-label={t('wordle.keyboard')}
    >
      {rows.map((keys, row) => (
        <div key={row}>
          {keys.map((key) => (
            <button
              key={key}
              type="button"
              class={classes('key', markOf(key), key.length > 1 && key.toLowerCase())}
              aria-label={labelOf(key, markOf(key))}
              aria-pressed={key === 'Shift' ? shift : undefined}
              // A clicked key must not keep the focus, or a real Enter would press it again.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => tap(key)}
            >
              {faceOf(key)}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
