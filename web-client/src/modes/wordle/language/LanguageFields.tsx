import { t } from '../../../i18n/texts';
import { Choice, Switch } from '../../../ui/fields';
import type { FieldsProps } from '../../props';
import { BUNDLED, bundledOf, LENGTHS, puzzleOf, readersLanguage, wordsIn } from '../settings';
import type { WordState } from '../state';
import { LanguagePicker } from './LanguagePicker';
import { baseLanguage } from './letters';

/** Own words may be in any language. Daily and random ones come in a few, and in a few lengths. */
export function LanguageFields({ settings, change }: FieldsProps<WordState>) {
  const bundled = bundledOf(settings.language);
  const languages = [...new Set([readersLanguage(), ...BUNDLED])];
  if (bundled && puzzleOf(settings))
    return (
      <div class="word-kind">
        <Choice
          label={t('wordle.language')}
          value={bundled}
          options={languages.map((language) => [language, t(`wordle.languages.${language}`)])}
          onChange={(language) => change(wordsIn(language))}
        />
        <Choice
          label={bundled === 'ko' ? t('wordle.tileCount') : t('wordle.letterCount')}
          value={settings.wordLength}
          options={LENGTHS[bundled].all.map((length) => [length, String(length)])}
          onChange={(wordLength) => change({ wordLength })}
        />
      </div>
    );
  return (
    <>
      <LanguagePicker
        label={t('wordle.list.language')}
        value={settings.language}
        suggested={languages}
        onChange={(language) => change(wordsIn(language))}
      />
      {baseLanguage(settings.language) !== 'ko' && (
        <Switch
          label={t('wordle.accents')}
          hint={settings.accents ? t('wordle.accentsOn') : t('wordle.accentsOff')}
          value={settings.accents}
          onChange={(accents) => change({ accents })}
        />
      )}
    </>
  );
}
