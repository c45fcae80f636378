import { languages } from '../../i18n/languages';
import { t } from '../../i18n/texts';
import { rememberedName } from '../../state/name';

/** A game alone or against a bot seats its player without asking who they are. */
export function nameWithoutAsking(): string {
  return rememberedName.read() || t('language.defaultPlayer');
}

/** In any language, since the seat may have been taken before the page's was changed. */
export function isDefaultName(name: string): boolean {
  return !rememberedName.read() && languages.some(({ defaultPlayer }) => defaultPlayer === name);
}
