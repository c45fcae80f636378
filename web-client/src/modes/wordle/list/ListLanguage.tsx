import { t } from '../../../i18n/texts';
import { Button } from '../../../ui/Button';
import { LanguagePicker } from '../language/LanguagePicker';
import { languageName } from '../language/names';

interface ListLanguageProps {
  language: string;
  /** An entry with letters that the language has not, until the author has answered. */
  misfit?: string;
  suggested: string[];
  choose(language: string): void;
}

export function ListLanguage({ language, misfit, suggested, choose }: ListLanguageProps) {
  const picker = (
    <LanguagePicker
      label={misfit ? t('wordle.list.otherLanguage') : t('wordle.list.language')}
      value={language}
      suggested={suggested}
      onChange={choose}
    />
  );
  if (!misfit) return <div class="list-layout">{picker}</div>;
  return (
    <section class="stack tight list-question" aria-label={t('wordle.list.whichLanguage')}>
      <h3>{t('wordle.list.whichLanguage')}</h3>
      <p class="hint">
        {t('wordle.list.misfit', { word: misfit, language: languageName(language) })}
      </p>
      <div class="row fill">
        {suggested.map((tag, index) => (
          <Button key={tag} kind={index === 0 ? 'primary' : 'plain'} onClick={() => choose(tag)}>
            {languageName(tag)}
          </Button>
        ))}
        <Button onClick={() => choose(language)}>
          {t('wordle.list.keepLanguage', { language: languageName(language) })}
        </Button>
      </div>
      {picker}
    </section>
  );
}
