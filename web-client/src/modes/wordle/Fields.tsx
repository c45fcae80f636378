import { t } from '../../i18n/texts';
import { audienceOf } from '../../protocol/room';
import { useStore } from '../../state/store';
import { Choice, Switch } from '../../ui/fields';
import type { FieldsProps } from '../props';
import { LanguageFields } from './language/LanguageFields';
import { ListFields } from './list/ListFields';
import { BUNDLED, bundledWords, chosenLanguage, languageForNewRoom, puzzleOf } from './settings';
import { WordCount } from './several/WordCount';
import type { BundledLanguage, WordSettings, WordState } from './state';
import './fields.css';

export function HomeChoice() {
  useStore(chosenLanguage);
  return (
    <select
      class="home-language"
      aria-label={t('wordle.language')}
      value={languageForNewRoom()}
      onChange={({ currentTarget }) => chosenLanguage.set(currentTarget.value as BundledLanguage)}
    >
      {BUNDLED.map((language) => (
        <option key={language} value={language}>
          {t(`wordle.languages.${language}`)}
        </option>
      ))}
    </select>
  );
}

const SOURCES = {
  daily: 'wordle.daily',
  random: 'wordle.random',
  list: 'wordle.list.title',
  set: 'wordle.friend.title',
} as const;
type Source = keyof typeof SOURCES;

/** `sources` is for a mode that can't take its words from all of them. */
type Props = FieldsProps<WordState> & { sources?: Source[] };

/** These can fill every round of a game night. */
const PLENTIFUL: Source[] = ['random', 'list'];

function sourcesFor({ playlist, word }: WordSettings): Source[] {
  const all = Object.keys(SOURCES) as Source[];
  return all.filter((source) => !playlist || PLENTIFUL.includes(source) || source === word);
}

function WordSource({ settings, change, sources = sourcesFor(settings) }: Props) {
  const hints = {
    daily: t('wordle.dailyHint'),
    set: settings.playlist ? t('wordle.friend.drawn') : t('wordle.friend.sourceHint'),
    random: '',
    list: '',
  };
  return (
    <div class="word-source">
      <Choice
        label={t('wordle.word')}
        hint={hints[settings.word]}
        value={settings.word}
        options={sources.map((source) => [source, t(SOURCES[source])])}
        // Set words bring their own number of rounds, which must not outlast them.
        onChange={(word) =>
          change({
            word,
            ...((word === 'set' || settings.word === 'set') && { rounds: 0 }),
            ...((word === 'set' || word === 'daily') && { wordCount: 1 }),
            ...((word === 'daily' || word === 'random') && bundledWords(word, settings)),
            ...(word === 'list' && { familyFriendly: true }),
          })
        }
      />
    </div>
  );
}

export function Fields(props: Props) {
  const { settings, offers } = props;
  return (
    <>
      {offers('word') && <WordSource {...props} />}
      {settings.word === 'list' && <ListFields {...props} />}
      <WordCount {...props} />
      {offers('language') && <LanguageFields {...props} />}
    </>
  );
}

export function MoreFields({ room, settings, offers, change }: FieldsProps<WordState>) {
  return (
    <>
      {offers('hardMode') && (
        <Switch
          label={t('wordle.hardMode')}
          hint={t('wordle.hardModeHint')}
          value={settings.hardMode}
          onChange={(hardMode) => change({ hardMode })}
        />
      )}
      {(settings.wordEach || audienceOf(room.seats)) && (
        <Switch
          label={t('wordle.wordEach')}
          hint={t('wordle.wordEachHint')}
          value={settings.wordEach}
          onChange={(wordEach) =>
            change({
              wordEach,
              ...(wordEach && { ...bundledWords('random', settings), rivalsSee: 'results' }),
            })
          }
        />
      )}
      {puzzleOf(settings) && (
        <Switch
          label={t('wordle.strict')}
          hint={t('wordle.strictHint')}
          value={settings.dictionary === 'strict'}
          onChange={(strict) => change({ dictionary: strict ? 'strict' : 'wide' })}
        />
      )}
    </>
  );
}
