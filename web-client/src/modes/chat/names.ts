import { t } from '../../i18n/texts';

const LETTERS_OF_ID = 4;
const MADE_UP = /^(Guest|Viewer) (\S{1,4})$/;

/** What the server calls a guest who guesses on the page. */
export function nameOfGuest(id: string): string {
  return `Guest ${id.slice(-LETTERS_OF_ID)}`;
}

/** The names that the server makes up are English. This gives them in the reader's language. */
export function shownName(name: string, owner: string): string {
  if (name === nameOfGuest(owner)) return t('chat.streamer');
  const [, kind, id] = MADE_UP.exec(name) ?? [];
  return id ? t(kind === 'Guest' ? 'chat.guest' : 'chat.viewer', { id }) : name;
}

/** The server's name for one that was read on the page, and then typed. */
export function serversName(typed: string, owner: string): string {
  const id = typed.split(' ').at(-1);
  const isTyped = (name: string) => shownName(name, owner).toLowerCase() === typed.toLowerCase();
  return [nameOfGuest(owner), `Guest ${id}`, `Viewer ${id}`].find(isTyped) ?? typed;
}
