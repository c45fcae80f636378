import { t } from '../../../i18n/texts';
import { Button } from '../../../ui/Button';
import type { Ticked } from './ticks';

function reasonOf({ reason = '', word }: Ticked): string {
  const known: Record<string, string> = {
    comment: t('wordle.list.skipComment'),
    header: t('wordle.list.skipHeader'),
    title: t('wordle.list.skipTitle'),
    duplicate: t('wordle.list.skipDuplicate'),
    short: t('wordle.list.skipShort'),
    long: t('wordle.list.skipLong'),
    letters: word ? t('wordle.list.skipLanguage') : t('wordle.list.skipLetters'),
    noWord: t('wordle.list.skipNoWord'),
    meaning: t('wordle.list.skipMeaning'),
    encoding: t('wordle.list.skipEncoding'),
  };
  return known[reason] ?? t('wordle.list.skipOther');
}

/** An entry beside a meaning is always one word or phrase. */
export function maySplit({ text, meaning, reason }: Ticked): boolean {
  return !meaning && text.includes(' ') && (!reason || reason === 'long');
}

interface EntriesProps {
  label: string;
  class: string;
  entries: Ticked[];
  toggle(entry: Ticked): void;
  /** Absent where the entries came with their boundaries. */
  split?(line: number): void;
}

export function Entries({ label, entries, toggle, split, ...look }: EntriesProps) {
  if (entries.length === 0) return null;
  return (
    <section class={`list-entries ${look.class}`} aria-label={label}>
      <h3>{label}</h3>
      <ul>
        {entries.map((entry) => (
          <li key={entry.key}>
            <label>
              <input
                type="checkbox"
                checked={entry.ticked}
                disabled={!entry.word}
                onChange={() => toggle(entry)}
              />
              <b translate={false}>{entry.ticked ? entry.word : entry.text}</b>{' '}
              {entry.reason ? (
                <span class="hint">{`${t('wordle.list.line', { n: entry.line })}: ${reasonOf(entry)}`}</span>
              ) : (
                entry.meaning && <bdi translate={false}>{entry.meaning}</bdi>
              )}
            </label>
            {split && maySplit(entry) && (
              <Button
                kind="quiet"
                label={t('wordle.list.splitEntry', { text: entry.text })}
                onClick={() => split(entry.line)}
              >
                {t('wordle.list.split')}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
