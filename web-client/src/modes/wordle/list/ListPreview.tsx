import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../connection/http';
import { t } from '../../../i18n/texts';
import { Button } from '../../../ui/Button';
import { Select } from '../../../ui/fields';
import { useLoaded } from '../../../ui/hooks';
import { WaitingDots } from '../../../ui/Notice';
import { Problem } from '../../../ui/Problem';
import { Entries, maySplit } from './Entries';
import { LayoutFields } from './LayoutFields';
import { ListLanguage } from './ListLanguage';
import { SaveList, type Saving } from './SaveList';
import { fromSheet, requireWithinLimit, type Source } from './source';
import { playableCount, type Ticked, type Ticks, tickedWords, toggled, withTicks } from './ticks';
import { asTable, type Choices, previewList } from './wordList';

interface ListPreviewProps {
  source: Source;
  /** Assumed until the author says otherwise. */
  language: string;
  saving: Saving;
  replace(source: Source): void;
  /** Back to the text box, with this in it. */
  edit(text: string): void;
}

/** Shows every row of a list and what became of it. Nothing is stored until the author agrees. */
export function ListPreview({ source, saving, replace, edit, ...props }: ListPreviewProps) {
  const [choices, setChoices] = useState<Choices>({});
  const [answer, setAnswer] = useState(source.language);
  const [ticks, setTicks] = useState<Ticks>({});
  const language = answer ?? props.language;
  const reading = useMemo(async () => {
    requireWithinLimit(source);
    return previewList(source.content, language, choices);
  }, [source, language, choices]);
  const { value: preview, error } = useLoaded(() => reading, [reading]);

  const entries = withTicks(preview?.entries ?? [], ticks);
  const words = tickedWords(entries);
  const leftOut = entries.filter(({ reason }) => reason);
  const misfit = answer ? undefined : entries.find((one) => one.foreign && one.ticked)?.word;
  const heading = leftOut.find(({ reason, text }) => reason === 'title' && !/[\t,;]/.test(text));
  const guessed = !source.language;
  const toggle = (entry: Ticked) => setTicks({ ...ticks, ...toggled(entries, entry) });
  const splitLine = (line: number) =>
    setChoices({
      ...choices,
      split: [...(Array.isArray(choices.split) ? choices.split : []), line],
    });
  const split = guessed ? splitLine : undefined;
  const { sheets = [] } = source;
  const firstWords = words.slice(0, 3).map(({ word }) => word);
  const title =
    (sheets.length > 1 && source.sheet) || source.title || heading?.text || firstWords.join(', ');

  return (
    <>
      {sheets.length > 1 && (
        <div class="list-layout">
          <Select
            label={t('wordle.list.sheet')}
            value={source.sheet ?? ''}
            values={sheets.map(({ name }) => name)}
            format={String}
            onChange={(name) => {
              setChoices({});
              replace(fromSheet(sheets, name, source.title));
            }}
          />
        </div>
      )}
      {!preview && !error && <WaitingDots />}
      <Problem message={Boolean(error) && messageOf(error)} />
      {preview && (
        <>
          <ListLanguage
            language={language}
            misfit={misfit}
            suggested={preview.languages}
            choose={setAnswer}
          />
          {guessed && (
            <LayoutFields
              preview={preview}
              choices={choices}
              hasPhrases={entries.some(maySplit)}
              choose={setChoices}
            />
          )}
          <Entries
            class="list-skipped"
            label={t('wordle.list.skipped', { n: leftOut.length })}
            {...{ entries: leftOut, toggle, split }}
          />
          <Entries
            class="list-words"
            label={t('wordle.list.words')}
            {...{ entries: entries.filter(({ reason }) => !reason), toggle, split }}
          />
        </>
      )}
      <div class="row fill">
        {Boolean(error) && (
          <Button onClick={() => setChoices({ ...choices })}>{t('ui.retry')}</Button>
        )}
        {(source.pasted || preview) && (
          <Button icon="edit" onClick={() => edit(source.pasted ?? asTable(words))}>
            {t('wordle.list.edit')}
          </Button>
        )}
        {!saving.name && <Button onClick={() => edit('')}>{t('wordle.list.another')}</Button>}
        {saving.tools}
      </div>
      {preview && (
        <SaveList
          saving={saving}
          title={guessed ? title : ''}
          count={playableCount(entries)}
          obstacle={misfit && t('wordle.list.languageFirst')}
          list={async () => ({
            language,
            // A choice that was just made may not be on the screen yet.
            words: tickedWords(withTicks((await reading).entries, ticks)),
          })}
        />
      )}
    </>
  );
}
