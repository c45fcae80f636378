import { Choice } from '../../../ui/fields';
import { Icon } from '../../../ui/Icon';
import { text } from './text';
import type { Reading, SecondColumn, Skipped } from './wordList';

function reasonOf({ reason }: Skipped): string {
  const known: Record<string, string> = {
    duplicate: text.skipDuplicate,
    short: text.skipShort,
    long: text.skipLong,
    phrase: text.skipPhrase,
    letters: text.skipLetters,
    noWord: text.skipNoWord,
    meaning: text.skipMeaning,
    encoding: text.skipEncoding,
  };
  return known[reason] ?? text.skipOther;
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
        {text.understood(words.length)}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="list-words" aria-label={text.words} tabIndex={0}>
        <ul translate={false}>
          {words.map(({ word, meaning }) => (
            <li key={word}>
              <b>{word}</b> {meaning && <bdi>{meaning}</bdi>}
            </li>
          ))}
        </ul>
      </section>
      {skipped.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
        <section class="list-skipped" aria-label={text.skipped(skipped.length)} tabIndex={0}>
          <h3>{text.skipped(skipped.length)}</h3>
          <ul>
            {skipped.map((entry, index) => (
              <li key={index}>
                <bdi class="clipped" translate={false}>
                  {entry.text}
                </bdi>
                <span class="hint">{`${text.line(entry.line)}: ${reasonOf(entry)}`}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {headings.map((entry, index) => (
        <p key={index} class="hint">
          {text.heading(entry.line)} <bdi translate={false}>{entry.text}</bdi>
        </p>
      ))}
      {second && (
        <Choice
          label={text.second}
          value={second}
          options={[
            ['meanings', text.secondMeanings],
            ['words', text.secondWords],
          ]}
          onChange={props.reread}
        />
      )}
    </>
  );
}
