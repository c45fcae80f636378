import { t } from '../../../i18n/texts';
import { Choice } from '../../../ui/fields';
import { Icon } from '../../../ui/Icon';
import type { Reading, SecondColumn, Skipped } from './wordList';

function reasonOf({ reason }: Skipped): string {
  const known: Record<string, string> = {
    duplicate: t('wordle.list.skipDuplicate'),
    short: t('wordle.list.skipShort'),
    long: t('wordle.list.skipLong'),
    phrase: t('wordle.list.skipPhrase'),
    letters: t('wordle.list.skipLetters'),
    noWord: t('wordle.list.skipNoWord'),
    meaning: t('wordle.list.skipMeaning'),
    encoding: t('wordle.list.skipEncoding'),
  };
  return known[reason] ?? t('wordle.list.skipOther');
}

/** What the server understood of a list, and what it skipped and why. */
export function ListReport(props: { reading: Reading; reread(second: SecondColumn): void }) {
  const { words, second } = props.reading;
  // A heading is no mistake, so it is not counted among the warnings.
  const headings = props.reading.skipped.filter(({ reason }) => reason === 'title');
  const skipped = props.reading.skipped.filter(({ reason }) => reason !== 'title');
  return (
    <>
      <p class="list-understood" role="status">
        <Icon name="check" />
        {t('wordle.list.understood', { n: words.length })}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="list-words" aria-label={t('wordle.list.words')} tabIndex={0}>
        <ul translate={false}>
          {words.map(({ word, meaning }) => (
            <li key={word}>
              <b>{word}</b> {meaning && <bdi>{meaning}</bdi>}
            </li>
          ))}
        </ul>
      </section>
      {skipped.length > 0 && (
        <section
          class="list-skipped"
          aria-label={t('wordle.list.skipped', { n: skipped.length })}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
          tabIndex={0}
        >
          <h3>{t('wordle.list.skipped', { n: skipped.length })}</h3>
          <ul>
            {skipped.map((entry, index) => (
              <li key={index}>
                <bdi class="clipped" translate={false}>
                  {entry.text}
                </bdi>
                <span class="hint">{`${t('wordle.list.line', { n: entry.line })}: ${reasonOf(entry)}`}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {headings.map((entry, index) => (
        <p key={index} class="hint">
          {t('wordle.list.heading', { line: entry.line })} <bdi translate={false}>{entry.text}</bdi>
        </p>
      ))}
      {second && (
        <Choice
          label={t('wordle.list.second')}
          value={second}
          options={[
            ['meanings', t('wordle.list.secondMeanings')],
            ['words', t('wordle.list.secondWords')],
          ]}
          onChange={props.reread}
        />
      )}
    </>
  );
}
