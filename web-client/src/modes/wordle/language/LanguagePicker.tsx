import { language } from '../../../i18n/texts';
import { Select } from '../../../ui/fields';
import { languageName } from './names';

/** Korean, and widely taught languages in Latin, Cyrillic or Greek letters. The server takes more. */
const OFFERED =
  `af az be bg bs ca cs cy da de el en eo es et eu fi fil fo fr ga gd gl ha haw hr hu id
  is it kk ko ky la lb lt lv mi mk mn ms mt nb nl pl pt ro ru sk sl so sq sr sr-Latn sv sw tg tr uk
  uz vi yo zu`.split(/\s+/);

interface LanguagePickerProps {
  label: string;
  value: string;
  /** These come first. */
  suggested?: string[];
  onChange(tag: string): void;
}

export function LanguagePicker({ suggested = [], ...field }: LanguagePickerProps) {
  const { compare } = new Intl.Collator(language.value);
  const others = OFFERED.filter((tag) => !suggested.includes(tag))
    .map((tag) => ({ tag, name: languageName(tag) }))
    .sort((a, b) => compare(a.name, b.name))
    .map(({ tag }) => tag);
  return <Select {...field} values={[...suggested, ...others]} format={languageName} />;
}
