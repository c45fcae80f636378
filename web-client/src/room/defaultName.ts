import { translated } from '../i18n/translated';
import { rememberedName } from '../state/name';

const DEFAULT_NAMES: [english: string, korean: string] = ['Player', '플레이어'];
const text = translated({ name: DEFAULT_NAMES });

/** A game alone or against a bot seats its player without asking who they are. */
export function nameWithoutAsking(): string {
  return rememberedName.read() || text.name;
}

/** In either language, since the seat may have been taken before the page's was changed. */
export function isDefaultName(name: string): boolean {
  return !rememberedName.read() && DEFAULT_NAMES.includes(name);
}
