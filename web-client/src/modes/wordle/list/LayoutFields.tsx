import { t } from '../../../i18n/texts';
import { Select, Switch } from '../../../ui/fields';
import type { Choices, Preview } from './wordList';

const NO_COLUMN = 0;
const EVERY_COLUMN = -1;

interface LayoutFieldsProps {
  preview: Preview;
  choices: Choices;
  hasPhrases: boolean;
  choose(choices: Choices): void;
}

/** Lets the author correct how the list was read. A choice shows before the server confirms it. */
export function LayoutFields({ preview, choices, hasPhrases, choose }: LayoutFieldsProps) {
  const { columns } = preview;
  const numbers = columns.map(({ number }) => number);
  const { alternate, split } = choices;
  const word =
    choices.second === 'words'
      ? EVERY_COLUMN
      : (choices.wordColumn ?? preview.wordColumn ?? EVERY_COLUMN);
  const meaning = choices.meaningColumn ?? preview.meaningColumn ?? NO_COLUMN;
  const nameOf = (number: number) => {
    if (number === EVERY_COLUMN) return t('wordle.list.everyColumn');
    const sample = columns.find((column) => column.number === number)?.sample.join(', ');
    return sample ? `${number}: ${sample}…` : t('wordle.list.noColumn');
  };
  // Picking the other field's column swaps the two.
  const pickWords = (wordColumn: number) =>
    choose(
      wordColumn === EVERY_COLUMN
        ? { alternate, split, second: 'words' }
        : {
            alternate,
            split,
            wordColumn,
            meaningColumn:
              word === EVERY_COLUMN ? undefined : wordColumn === meaning ? word : meaning,
          },
    );
  const unused = numbers.filter((number) => number !== word && number !== meaning);
  const mayAlternate = preview.alternate || (!preview.meaningColumn && preview.entries.length > 3);
  return (
    <div class="stack tight list-layout">
      {columns.length > 1 && (
        <Select
          label={t('wordle.list.wordColumn')}
          value={word}
          values={[...numbers, EVERY_COLUMN]}
          format={nameOf}
          onChange={pickWords}
        />
      )}
      {columns.length > 1 && word !== EVERY_COLUMN && (
        <>
          <Select
            label={t('wordle.list.meaningColumn')}
            value={meaning}
            values={[...numbers.filter((number) => number !== word), NO_COLUMN]}
            format={nameOf}
            onChange={(meaningColumn) =>
              choose({ alternate, split, wordColumn: word, meaningColumn })
            }
          />
          {unused.length > 0 && (
            <p class="hint">
              {t('wordle.list.otherColumns')}{' '}
              <bdi translate={false}>{unused.map(nameOf).join(' · ')}</bdi>
            </p>
          )}
        </>
      )}
      {mayAlternate && (
        <Switch
          label={t('wordle.list.alternate')}
          value={alternate ?? Boolean(preview.alternate)}
          onChange={(on) => choose({ alternate: on })}
        />
      )}
      {(hasPhrases || split) && (
        <Switch
          label={t('wordle.list.splitAll')}
          value={split === 'all'}
          onChange={(on) => choose({ ...choices, split: on ? 'all' : undefined })}
        />
      )}
    </div>
  );
}
