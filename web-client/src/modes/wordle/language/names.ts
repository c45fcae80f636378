import { language } from '../../../i18n/texts';

/** A language's name in the pages' language, or its tag if the browser knows none. */
export function languageName(tag: string): string {
  return new Intl.DisplayNames(language.value, { type: 'language' }).of(tag) ?? tag;
}
