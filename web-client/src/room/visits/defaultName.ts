import { languages } from '../../i18n/languages';
import { t } from '../../i18n/texts';
import type { Room } from '../../protocol/room';
import { rememberedName } from '../../state/name';

/** A game alone or against a bot seats its player without asking who they are. */
export function nameWithoutAsking(): string {
  return rememberedName.read() || t('language.defaultPlayer');
}

/** In any language, since the seat may have been taken on a page in another. */
function isPlaceholder(name: string): boolean {
  return languages.some(({ defaultPlayer }) => defaultPlayer === name);
}

/** Whether this guest's own name is one that they never chose. */
export function isDefaultName(name: string): boolean {
  return isPlaceholder(name) && name !== rememberedName.read();
}

/** What to call the host in a sentence. One who has no seat, or never gave a name, is just "the host". */
export function hostName({ seats, host }: Pick<Room, 'seats' | 'host'>): string | undefined {
  return seats.find(({ id, left, name }) => id === host && !left && !isPlaceholder(name))?.name;
}
